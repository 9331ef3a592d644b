import {
  alphabetOf,
  BLANK,
  blankFor,
  type Board,
  EMPTY,
  emptyBoard,
  type Replay,
  type Rules,
  tileLabel,
  tilesOfWord,
  withTiles,
} from '@wordmill/scrabble';
import { along, type Cursor, type Draft } from '../scrabble/draft';

type Turn = Replay['turns'][number];

/** The first so many turns of a record, less the plays that were taken back among them. */
export function standingTurns({ turns }: Pick<Replay, 'turns'>, count: number): Turn[] {
  return turns.slice(0, count).filter((_, index, played) => played[index + 1]?.type !== 'withdrawal');
}

/** The board after so many turns of a record. */
export function boardAfter(replay: Pick<Replay, 'rules' | 'turns'>, count: number): Board {
  const tiles = standingTurns(replay, count).flatMap(({ placed = [] }) => placed);
  return withTiles(emptyBoard(replay.rules.layout), tiles);
}

/** Each player's score after so many turns. */
export function scoresAfter({ players, turns }: Pick<Replay, 'players' | 'turns'>, count: number): number[] {
  return players.map((_, seat) => turns.slice(0, count).findLast((turn) => turn.seat === seat)?.total ?? 0);
}

/** What a turn that is no play did. */
export function deedOf({ type, tiles = '' }: Turn): string {
  return {
    play: 'played',
    exchange: 'exchanged',
    pass: 'passed',
    withdrawal: 'took the tiles back',
    'challenge-bonus': 'withstood a challenge',
    'time-penalty': 'ran over time',
    'rack-bonus': `went out and gained ${tileLabel(tiles)}`,
    'rack-penalty': `was left with ${tileLabel(tiles)}`,
  }[type];
}

/**
 * The tiles that typed text stands for, or `undefined` if the set lacks one. Spaces part tiles that would join, as C
 * and H do in Spanish. In a word that has capitals, small letters are blanks.
 */
export function tilesIn(text: string, { tiles, language }: Rules, as: 'rack' | 'word'): string | undefined {
  const hasBlanks = as === 'word' && /\p{Lu}/u.test(text);
  const runs =
    text.normalize('NFC').match(hasBlanks ? /[\p{Lu}·]+|[\p{Ll}·]+|[^\s[\]]/gu : /[\p{L}·]+|[^\s[\]]/gu) ?? [];
  const spelt = runs.map((run) => {
    if (run === BLANK) return as === 'rack' ? BLANK : undefined;
    const faces = tilesOfWord(run.toLowerCase(), tiles, language);
    return hasBlanks && /\p{Ll}/u.test(run) ? faces?.replace(/./g, (face) => blankFor(face, tiles)) : faces;
  });
  return spelt.includes(undefined) ? undefined : spelt.join('');
}

/** Writes tiles on the board from the cursor on, over whatever lies there, unless they would run off it. */
export function writeAt(board: Board, cursor: Cursor, tiles = EMPTY): Board | undefined {
  const placed = Array.from(tiles, (tile, distance) => ({ ...along(cursor, distance), tile }));
  return placed.every(({ row, column }) => board[row]?.[column]) ? withTiles(board, placed) : undefined;
}

/** A draft whose rack can supply whatever one key spells, which is two tiles at most: ß is SS. */
export function withEveryTile(board: Board, cursor: Cursor | undefined, { tiles }: Rules): Draft {
  const held = [BLANK, ...alphabetOf(tiles)].flatMap((tile) => [tile, tile]).map((tile, id) => ({ id, tile }));
  return { board, held, laid: [], cursor };
}

/** The square that Backspace empties: the cursor's own if it holds a tile, or else the one before. */
export function backFrom(board: Board, cursor: Cursor): Cursor {
  const before = along(cursor, -1);
  return board[cursor.row]![cursor.column] === EMPTY && board[before.row]?.[before.column] ? before : cursor;
}
