// PLACEHOLDER: name → defineRoute({...}).
export const bookRoutes = {} as const;
