import type { Rules } from '../rules';
import { facesOf } from '../tiles/letters';
import { valueOf } from '../tiles/tile-set';
import { type Board, type PlacedTile, tileAt, withTiles } from './board';
import { premiumOf, STAR } from './layout';
import { along, type Coordinate, crossing, type Direction } from './notation';

/** A word that a play forms, in upper case, and what it earned. */
export type ScoredWord = Readonly<{ word: string; score: number }>;

type Stretch = Readonly<{ start: Coordinate; letters: string }>;

/** The unbroken run of tiles through a square that holds one. */
export function runThrough(board: Board, square: Coordinate): Stretch {
  const tileAlong = (distance: number): string | undefined => {
    const { row, column } = along(square, distance);
    return tileAt(board, row, column);
  };
  let first = 0;
  while (tileAlong(first - 1)) first--;
  let letters = '';
  for (let tile = tileAlong(first); tile; tile = tileAlong(first + letters.length)) letters += tile;
  return { start: along(square, first), letters };
}

function scoreRun(before: Board, { start, letters }: Stretch, rules: Rules): ScoredWord {
  let [sum, multiplier] = [0, 1];
  for (let index = 0; index < letters.length; index++) {
    const { row, column } = along(start, index);
    const symbol = rules.layout[row]![column]!;
    const counts = !tileAt(before, row, column) || (rules.premiums === 'always' && symbol !== STAR);
    const premium = premiumOf(counts ? symbol : '.');
    sum += valueOf(letters[index]!, rules.tiles) * premium.letter;
    multiplier *= premium.word;
  }
  return { word: facesOf(letters, rules.tiles), score: sum * multiplier };
}

/** Scores new tiles that lie in one unbroken line: the main word, each cross-word, and the bonus for a full rack. */
export function scoreTiles(
  before: Board,
  tiles: readonly PlacedTile[],
  direction: Direction,
  rules: Rules,
): Readonly<{ words: ScoredWord[]; bonus: number; score: number }> {
  const after = withTiles(before, tiles);
  const words = [{ ...tiles[0]!, direction }, ...tiles.map((tile) => ({ ...tile, direction: crossing(direction) }))]
    .map((square) => runThrough(after, square))
    .filter(({ letters }) => letters.length > 1)
    .map((run) => scoreRun(before, run, rules));
  const bonus = tiles.length === rules.rackSize ? rules.bonus : 0;
  return { words, bonus, score: words.reduce((sum, { score }) => sum + score, bonus) };
}
