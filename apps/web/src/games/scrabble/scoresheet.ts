import type { ScrabbleEntry, ScrabbleGame } from '@wordmill/contracts';
import {
  type Board,
  emptyBoard,
  parseCoordinate,
  type PlacedTile,
  type Square,
  tileAt,
  tileLabel,
  withTiles,
} from '@wordmill/scrabble';
import { plural } from '../../ui/numbers';
import { nameOf } from '../table/standing';
import { along, type Cursor } from './draft';

export type Play = Extract<ScrabbleEntry, { type: 'play' }>;
type ChallengeRule = ScrabbleGame['rules']['challenge'];

/** Each way of dealing with a doubtful word, in a player's terms. */
export const CHALLENGE_RULES: Readonly<Record<ChallengeRule, Readonly<{ name: string; about: string }>>> = {
  void: { name: 'Are refused at once', about: 'Every word is checked as it is played.' },
  single: { name: 'Can be challenged freely', about: 'A failed challenge costs nothing.' },
  double: { name: 'Can be challenged, for a turn', about: 'A failed challenge costs the challenger the turn.' },
  'five-point': {
    name: 'Can be challenged, for 5 points',
    about: 'If the words are good, whoever played them gains five points.',
  },
};

const standing = (history: readonly ScrabbleEntry[]): (readonly PlacedTile[])[] =>
  history.flatMap((entry) => (entry.type === 'play' && !entry.withdrawn ? [entry.placed] : []));

/** The tiles of the latest play that is still on the board. */
export function latestTiles({ history }: ScrabbleGame): readonly PlacedTile[] {
  return standing(history).at(-1) ?? [];
}

/** The board as it was before a line of the scoresheet. */
export function boardBefore({ history, rules }: ScrabbleGame, entry: number): Board {
  return withTiles(emptyBoard(rules.layout), standing(history.slice(0, entry)).flat());
}

type Line = Readonly<{ type: string } & Partial<Pick<Play, 'at' | 'word' | 'bookBonus' | 'withdrawn'>>>;

/** The squares of the words that earned the book's bonus, by the lines of a scoresheet or of a record. */
export function bonusSquares(lines: readonly Line[]): Square[] {
  return lines.flatMap(({ at = '', word = '', bookBonus, withdrawn }) =>
    bookBonus && !withdrawn ? Array.from(word, (_, distance) => along(parseCoordinate(at)!, distance)) : [],
  );
}

/** The words that run through a square, across and then down. */
export function wordsThrough(board: Board, square: Square): string[] {
  const letterAt = ({ row, column }: Square): string | undefined => tileAt(board, row, column);
  if (!letterAt(square)) return [];
  return (['across', 'down'] as const).flatMap((direction) => {
    let [at, word]: [Cursor, string] = [{ ...square, direction }, ''];
    while (letterAt(along(at, -1))) at = along(at, -1);
    for (; letterAt(at); at = along(at, 1)) word += letterAt(at)!;
    return word.length > 1 ? [word] : [];
  });
}

/** What a line says that its player did. */
export function deedOf(entry: ScrabbleEntry): string {
  switch (entry.type) {
    case 'play':
      return `played ${tileLabel(entry.words[0]!.word)} for ${entry.score}${entry.bookBonus ? ', with the book’s bonus' : ''}`;
    case 'exchange':
      return `exchanged ${entry.tiles ? tileLabel(entry.tiles) : plural(entry.count, 'tile')}`;
    case 'challenge': {
      const words = entry.verdicts.filter(({ valid }) => valid !== entry.upheld).map(({ word }) => tileLabel(word));
      return `challenged ${words.join(', ')}${entry.upheld ? ' off the board' : ' in vain'}`;
    }
    case 'pass':
      return 'passed';
    case 'withdrawal':
      return 'took the tiles back';
    case 'challenge-bonus':
      return 'withstood the challenge';
    case 'rack-bonus':
      return `went out and gained ${tileLabel(entry.tiles)}`;
    case 'rack-penalty':
      return `was left with ${tileLabel(entry.tiles)}`;
    case 'time-penalty':
      return 'ran over time';
    case 'timed-out':
      return 'ran out of time';
    case 'resign':
      return 'resigned';
  }
}

/**
 * Where the news begins on the scoresheet: at the viewer's own last move. However quickly the others answer it, all that
 * has happened since stays news until the viewer moves again. A spectator is told of the last round.
 */
export function newsFrom({ history, seat, turn }: ScrabbleGame): number {
  const isMove = ({ type }: ScrabbleEntry): boolean => ['play', 'exchange', 'pass', 'challenge'].includes(type);
  return Math.max(
    0,
    history.findLastIndex((entry) => entry.seat === (seat ?? turn) && isMove(entry)),
  );
}

/** The news, a sentence for each move. */
export function latestNews(game: ScrabbleGame): string {
  return game.history
    .slice(newsFrom(game))
    .filter(({ type }) => type !== 'withdrawal' && type !== 'challenge-bonus')
    .slice(-game.players.length - 1)
    .map((entry) => `${nameOf(game, entry.seat)} ${deedOf(entry)}.`)
    .join(' ');
}

export function scrabbleEnding(game: ScrabbleGame): string {
  if (game.ending === 'scoreless') return 'Six turns in a row scored nothing.';
  const last = game.history.findLast((entry) =>
    game.ending === 'time' ? entry.type === 'timed-out' : entry.type === 'play' && !entry.withdrawn,
  )!;
  return `${nameOf(game, last.seat)} ${game.ending === 'time' ? 'ran out of time' : 'went out with the bag empty'}.`;
}

/** The game without what only its viewer may know, for while a shared device changes hands. */
export function faceDown({ rack = '', ...game }: ScrabbleGame): ScrabbleGame {
  const unseen = { ...game.unseen };
  for (const tile of rack) unseen[tile] = (unseen[tile] ?? 0) + 1;
  const history = game.history.map((entry) => (entry.type === 'exchange' ? { ...entry, tiles: undefined } : entry));
  return { ...game, seat: null, actions: [], unseen, history };
}
