// PLACEHOLDER: each error code with its HTTP status.
export const gameErrors = {} as const;
