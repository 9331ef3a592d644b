import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import type { Rules } from '../rules';
import { readTiles, tileLabel, writeTiles } from '../tiles/faces';
import { BLANK, blankFor, faceOf, isBlank } from '../tiles/letters';
import { type Board, EMPTY, isEmptyBoard, type PlacedTile, tileAt, withTiles } from './board';
import { starOf } from './layout';
import {
  along,
  type Coordinate,
  crossing,
  type Direction,
  formatCoordinate,
  parseCoordinate,
  squareName,
  type WrittenPlay,
} from './notation';
import { runThrough, type ScoredWord, scoreTiles } from './scoring';

/** A play that fits the board, scored. Whether its words are real, and its tiles on the rack, is still open. */
export type Placement = Readonly<{
  /** Where the whole main word starts. */
  at: string;
  /** The whole main word, with the tiles it passes through spelt out and blanks in lower case. */
  word: string;
  /** The new tiles, in order. */
  tiles: readonly PlacedTile[];
  /** Every word formed, the main one first. */
  words: readonly ScoredWord[];
  /** The part of `score` earned by playing a full rack. */
  bonus: number;
  /** The part earned by a word of the book, if any. */
  bookBonus?: number;
  score: number;
}>;

export type PlacementRefusal = Refusal<
  | 'bad-coordinate'
  | 'unknown-letter'
  | 'off-board'
  | 'square-taken'
  | 'gap-in-word'
  | 'not-in-line'
  | 'no-tiles-played'
  | 'must-cover-star'
  | 'word-too-short'
  | 'not-connected'
>;

const NO_TILES = refuse('no-tiles-played', 'A play must add at least one tile to the board.');

const onBoard = (board: Board, row: number, column: number): boolean => board[row]?.[column] !== undefined;

function newTiles(
  board: Board,
  start: Coordinate,
  letters: string[],
  rules: Rules,
): Result<PlacedTile[], PlacementRefusal> {
  const tiles: PlacedTile[] = [];
  for (const [index, letter] of letters.entries()) {
    const { row, column } = along(start, index);
    if (!onBoard(board, row, column)) {
      const corner = squareName({ row: board.length - 1, column: board[0]!.length - 1 });
      return refuse('off-board', `The word does not fit on the board, which runs from A1 to ${corner}.`);
    }
    const [standing, face, name] = [
      tileAt(board, row, column),
      faceOf(letter, rules.tiles),
      squareName({ row, column }),
    ];
    if (letter === EMPTY) {
      if (standing === undefined) return refuse('gap-in-word', `The word has a gap: there is no tile on ${name}.`);
    } else if (letter === BLANK) {
      return refuse('unknown-letter', 'Write a blank as the lower-case letter that it stands for, as in HORn.');
    } else if (!(face in rules.tiles)) {
      return refuse('unknown-letter', `"${writeTiles(letter)}" is not one of this game's letters.`);
    } else if (standing === undefined) {
      tiles.push({ row, column, tile: isBlank(letter) ? blankFor(face, rules.tiles) : face });
    } else if (faceOf(standing, rules.tiles) !== face) {
      return refuse(
        'square-taken',
        writeTiles(`${name} already holds ${faceOf(standing, rules.tiles)}, so ${face} cannot go there.`),
      );
    }
  }
  return ok(tiles);
}

function checkContact(board: Board, placement: Placement, rules: Rules): Result<Placement, PlacementRefusal> {
  const { tiles } = placement;
  if (isEmptyBoard(board)) {
    const star = starOf(rules.layout);
    if (!tiles.some(({ row, column }) => row === star.row && column === star.column)) {
      return refuse('must-cover-star', `The first play must cover the star on ${squareName(star)}.`);
    }
    return tiles.length > 1 ? ok(placement) : refuse('word-too-short', 'The first word needs at least two letters.');
  }
  const touches = ({ row, column }: PlacedTile): boolean =>
    [-1, 1].some((step) => tileAt(board, row + step, column) ?? tileAt(board, row, column + step));
  return tiles.some(touches)
    ? ok(placement)
    : refuse('not-connected', 'A play must connect to a tile already on the board.');
}

/** As `place`, but the play need not touch the star or another tile. */
export function placeAnywhere(
  board: Board,
  { at, word }: WrittenPlay,
  rules: Rules,
): Result<Placement, PlacementRefusal> {
  const start = parseCoordinate(at);
  if (!start) return refuse('bad-coordinate', `"${at}" is not a place on the board. Write 8H for across, H8 for down.`);
  // Scoresheets bracket the letters that were already there: FA(R)M.
  const letters = [...readTiles(word.trim()).replace(/[()]/g, '')];
  const found = newTiles(board, start, letters, rules);
  if (!found.ok) return found;
  const tiles = found.value;
  const first = tiles[0];
  if (!first) return NO_TILES;

  const after = withTiles(board, tiles);
  const written = runThrough(after, { ...first, direction: start.direction });
  const main =
    written.letters.length > 1 ? written : runThrough(after, { ...first, direction: crossing(start.direction) });
  const scored = scoreTiles(board, tiles, main.start.direction, rules);
  return ok({ at: formatCoordinate(main.start), word: main.letters, tiles, ...scored });
}

/** Lays a written play on the board and scores it. Tiles that touch either end become part of its word. */
export function place(board: Board, play: WrittenPlay, rules: Rules): Result<Placement, PlacementRefusal> {
  const placement = placeAnywhere(board, play, rules);
  return placement.ok ? checkContact(board, placement.value, rules) : placement;
}

/** The play that loose tiles make, put on the board in any order, as a player does by hand. */
export function placeTiles(
  board: Board,
  tiles: readonly PlacedTile[],
  rules: Rules,
): Result<Placement, PlacementRefusal> {
  const sorted = tiles.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (!first || !last) return NO_TILES;
  const across = sorted.every(({ row }) => row === first.row);
  if (!across && sorted.some(({ column }) => column !== first.column)) {
    return refuse('not-in-line', 'The tiles of a play must lie in one row or one column.');
  }
  const distanceOf = ({ row, column }: PlacedTile): number => row - first.row + column - first.column;
  const letters = Array.from({ length: distanceOf(last) + 1 }, () => EMPTY);
  for (const tile of sorted) {
    if (letters[distanceOf(tile)] !== EMPTY || tileAt(board, tile.row, tile.column) !== undefined) {
      return refuse('square-taken', `${squareName(tile)} already holds a tile.`);
    }
    letters[distanceOf(tile)] = tile.tile;
  }
  // A single tile's main word, which may earn the book's bonus, is the longer one.
  const reach = (direction: Direction): number =>
    onBoard(board, first.row, first.column)
      ? runThrough(withTiles(board, [first]), { ...first, direction }).letters.length
      : 0;
  const isDown = sorted.length === 1 ? reach('down') > reach('across') : !across;
  const at = formatCoordinate({ ...first, direction: isDown ? 'down' : 'across' });
  return place(board, { at, word: letters.join('') }, rules);
}

/** The fewest letters of a word that earns the book's bonus. */
export const BOOK_BONUS_LETTERS = 4;

/** Whether the word on some tiles is long enough for the book's bonus. */
export function isBonusLength(tiles: string): boolean {
  return tileLabel(tiles).replaceAll('·', '').length >= BOOK_BONUS_LETTERS;
}

/** A play whose main word is the book's, with the bonus that this earns. */
export function withBookBonus(placement: Placement, { bookBonus }: Rules): Placement {
  if (!bookBonus || !isBonusLength(placement.word)) return placement;
  return { ...placement, bookBonus, score: placement.score + bookBonus };
}
