import { readEnvironment, wholeNumber } from '@wordmill/platform';

export type GameSettings = Readonly<{ WORDMILL_MAX_OPEN_GAMES: number; WORDMILL_GAME_DAYS: number }>;
export const GameSettings = Symbol('GameSettings');

export function readGameSettings(): GameSettings {
  return readEnvironment({
    WORDMILL_MAX_OPEN_GAMES: wholeNumber(1, 10_000_000).default(10_000),
    WORDMILL_GAME_DAYS: wholeNumber(1, 36_500).default(30),
  });
}
