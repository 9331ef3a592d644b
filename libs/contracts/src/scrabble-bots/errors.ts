// PLACEHOLDER: each error code with its HTTP status.
export const scrabbleBotErrors = {} as const;
