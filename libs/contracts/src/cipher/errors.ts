export const cipherErrors = { 'not-latin-letters': 422 } as const;
