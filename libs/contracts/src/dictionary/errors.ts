// PLACEHOLDER: each error code with its HTTP status.
export const dictionaryErrors = {} as const;
