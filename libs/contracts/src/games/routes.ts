// PLACEHOLDER: name → defineRoute({...}).
export const gameRoutes = {} as const;
