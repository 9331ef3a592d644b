import type { ScrabbleGame } from '@wordmill/contracts';

type ChallengeRule = ScrabbleGame['rules']['challenge'];

/** Each way of dealing with a doubtful word, in a player's terms. */
export const CHALLENGE_RULES: Readonly<Record<ChallengeRule, Readonly<{ name: string; about: string }>>> = {
  void: { name: 'Are refused at once', about: 'Every word is checked as it is played.' },
  single: { name: 'Can be challenged freely', about: 'A failed challenge costs nothing.' },
  double: { name: 'Can be challenged, for a turn', about: 'A failed challenge costs the turn.' },
  'five-point': {
    name: 'Can be challenged, for 5 points',
    about: 'A failed challenge gives its player five points.',
  },
};
