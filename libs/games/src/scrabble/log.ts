import type { Game } from '@wordmill/scrabble';
import type { ScrabbleState } from './state';

type Abridged = Omit<Game, 'rules' | 'history'> & Readonly<{ lines: number; hintsTaken: readonly number[] }>;

/** The rules never change and the scoresheet only grows, so the log keeps neither: just how many lines there were. */
export function abridge({ game, hintsTaken }: ScrabbleState): Abridged {
  const { board, bag, racks, scores, turn, scoreless, undo, ending } = game;
  return { board, bag, racks, scores, turn, scoreless, undo, ending, lines: game.history.length, hintsTaken };
}

/** The state that was abridged, with its rules, scoresheet and verdicts taken from a later one. */
export function restore(abridged: unknown, later: ScrabbleState): ScrabbleState {
  const { lines, hintsTaken, ...position } = abridged as Abridged;
  return {
    game: { ...position, rules: later.game.rules, history: later.game.history.slice(0, lines) },
    verdicts: Object.fromEntries(Object.entries(later.verdicts).filter(([line]) => Number(line) < lines)),
    hintsTaken,
  };
}
