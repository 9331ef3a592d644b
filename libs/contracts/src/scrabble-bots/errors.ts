export const scrabbleBotErrors = {
  'bad-board': 400,
  'bad-rack': 400,
  'too-many-plays': 422,
} as const;
