// PLACEHOLDER: name → defineRoute({...}).
export const researchRoutes = {} as const;
