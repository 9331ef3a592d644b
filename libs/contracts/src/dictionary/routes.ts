// PLACEHOLDER: name → defineRoute({...}).
export const dictionaryRoutes = {} as const;
