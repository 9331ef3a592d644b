import type { Random } from '@wordmill/kernel';
import { BLANK, isBlank } from './letters';

/** Tiles in code-point order, blanks first. Racks and the bag are kept so, and their order tells nothing. */
export function sortTiles(tiles: string): string {
  return [...tiles].sort().join('');
}

/** What a player must hold to put these tiles on the board: `?` for each blank. */
export function rackTilesFor(placed: readonly Readonly<{ tile: string }>[]): string {
  return placed.map(({ tile }) => (isBlank(tile) ? BLANK : tile)).join('');
}

/** Takes tiles out of a rack or a bag: what is `left` there, and those wanted that were `missing`. */
export function takeTiles(from: string, wanted: string): Readonly<{ left: string; missing: string }> {
  let [left, missing] = [from, ''];
  for (const tile of wanted) {
    const index = left.indexOf(tile);
    if (index < 0) missing += tile;
    else left = left.slice(0, index) + left.slice(index + 1);
  }
  return { left, missing };
}

/** Draws `count` tiles at random, or as many as the bag has. */
export function drawTiles(from: string, count: number, random: Random): Readonly<{ drawn: string; bag: string }> {
  let [drawn, bag] = ['', from];
  while (drawn.length < count && bag.length > 0) {
    const index = random.below(bag.length);
    drawn += bag[index]!;
    bag = bag.slice(0, index) + bag.slice(index + 1);
  }
  return { drawn, bag };
}
