// PLACEHOLDER: name → defineRoute({...}).
export const scrabbleRoutes = {} as const;
