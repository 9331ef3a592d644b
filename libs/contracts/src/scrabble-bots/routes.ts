// PLACEHOLDER: name → defineRoute({...}).
export const scrabbleBotRoutes = {} as const;
