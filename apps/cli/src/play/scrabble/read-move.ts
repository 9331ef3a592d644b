import type { ScrabbleGame, ScrabbleMove } from '@wordmill/contracts';
import { ok, refuse, type Result } from '@wordmill/kernel';
import {
  blankFor,
  facesOf,
  parseCoordinate,
  place,
  readTiles,
  takeTiles,
  tilesOfWord,
  writeTiles,
} from '@wordmill/scrabble';

type BoardAndRack = Pick<ScrabbleGame, 'board' | 'rack' | 'rules'>;

/** Letters as official tiles spell them, in the case that they were typed in: `été` is `ete`, and `CH` one tile. */
function asTiles(typed: string, { tiles, language }: BoardAndRack['rules']): string {
  const spell = (letters: string): string => {
    const faces = language && tilesOfWord(letters.toLowerCase(), tiles, language);
    if (!faces) return letters;
    return /\p{Lu}/u.test(letters) ? faces : [...faces].map((face) => blankFor(face, tiles)).join('');
  };
  return readTiles(typed).replace(/\p{Lu}[\p{Lu}·]*|\p{Ll}[\p{Ll}·]*/gu, spell);
}

/** People type in lower case, which on a board means blanks. Such a word uses a blank only where the rack lacks the tile. */
function fromRack(at: string, typed: string, { board, rack = '', rules }: BoardAndRack): string {
  const word = asTiles(typed, rules);
  if (/\p{Lu}/u.test(typed)) return word;
  const faces = facesOf(word.replace(/[()]/g, ''), rules.tiles);
  const [start, placement] = [parseCoordinate(at), place(board, { at, word: faces }, rules)];
  if (!start || !placement.ok) return faces;
  const letters = [...faces];
  let left = rack;
  for (const { row, column, tile } of placement.value.tiles) {
    const needsBlank = !left.includes(tile) && left.includes('?');
    if (needsBlank) letters[row - start.row + column - start.column] = blankFor(tile, rules.tiles);
    left = takeTiles(left, needsBlank ? '?' : tile).left;
  }
  return letters.join('');
}

/** Reads a typed line: `8H horn`, `exchange QVV`, `pass`, `challenge` or `hint`. */
export function readMove(line: string, position: BoardAndRack): Result<ScrabbleMove> {
  const [first = '', ...rest] = line
    .replace(/^\/?(?:play\s+)?/i, '')
    .trim()
    .split(/\s+/);
  const verb = first.toLowerCase();
  if (rest.length === 0 && (verb === 'pass' || verb === 'challenge' || verb === 'hint')) return ok({ type: verb });
  if (verb === 'exchange' || verb === 'swap') {
    const held = (typed: string): string =>
      position.rack?.includes(readTiles(`[${typed.toUpperCase()}]`)) ? `[${typed}]` : typed;
    return ok({ type: 'exchange', tiles: rest.map(held).join('') });
  }
  const [at, word] = parseCoordinate(first) ? [first, rest[0]] : [rest[0], first];
  if (rest.length === 1 && at && word && parseCoordinate(at)) {
    return ok({ type: 'play', at, word: writeTiles(fromRack(at, word, position)) });
  }
  return refuse('unknown-command', 'Type a square and a word, such as "8H horn" across or "H8 horn" down; or /help.');
}
