export const researchErrors = {
  'bad-query': 400,
  'no-stop-words': 404,
  'still-working': 409,
  'corpus-too-large': 413,
  'question-too-long': 413,
  'empty-corpus': 422,
  'unknown-field': 422,
  'nothing-to-compare': 422,
  'stoplist-too-long': 422,
  'too-little-text': 422,
  'too-many-scans': 429,
} as const;
