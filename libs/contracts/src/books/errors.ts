// PLACEHOLDER: each error code with its HTTP status.
export const bookErrors = {} as const;
