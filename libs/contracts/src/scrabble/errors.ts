// PLACEHOLDER: each error code with its HTTP status.
export const scrabbleErrors = {} as const;
