// PLACEHOLDER: each error code with its HTTP status.
export const researchErrors = {} as const;
