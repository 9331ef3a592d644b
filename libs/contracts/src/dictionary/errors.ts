export const dictionaryErrors = {
  'damaged-data': 500,
} as const;
