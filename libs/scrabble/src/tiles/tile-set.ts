import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { refuseFor } from '../faults';
import { longTileOf, readTiles } from './faces';
import { BLANK, isTileLetter } from './letters';

/**
 * How many there are of each tile and what it is worth, by upper-case letter, with `?` for the blank. A letter whose
 * count is 0 belongs to the alphabet but only a blank can stand for it.
 */
export type TileSet = Readonly<Record<string, Readonly<{ count: number; value: number }>>>;

/** With 62 letters or fewer, a set of letters fits in two machine words. */
export const TILE_LIMITS = { letters: 62, tiles: 400, value: 100 } as const;

/** Reads the short form of a tile set, in which `A9=1` is nine A's worth 1 each. */
export function tileSetOf(description: string): TileSet {
  const kinds = [...readTiles(description).matchAll(/(\S)(\d{1,3})=(\d{1,3})/g)];
  return Object.fromEntries(
    kinds.map(([, tile, count, value]) => [tile!, { count: Number(count), value: Number(value) }]),
  );
}

export const ENGLISH_TILES: TileSet = tileSetOf(`
  A9=1 B2=3 C2=3 D4=2 E12=1 F2=4 G3=2 H2=4 I9=1 J1=8 K1=5 L4=1 M2=3 N6=1
  O8=1 P2=3 Q1=10 R6=1 S4=1 T6=1 U4=1 V2=4 W2=4 X1=8 Y2=4 Z1=10 ?2=0`);

/** The letters of a tile set in code-point order, without the blank. */
export function alphabetOf(tiles: TileSet): string[] {
  return Object.keys(tiles)
    .filter((tile) => tile !== BLANK)
    .sort();
}

/** Every tile of the set, in code-point order: the full bag. */
export function allTiles(tiles: TileSet): string {
  return Object.keys(tiles)
    .sort()
    .map((tile) => tile.repeat(tiles[tile]!.count))
    .join('');
}

/** What some tiles are worth together. A blank, on the rack or the board, is worth nothing. */
export function valueOf(held: string, tiles: TileSet): number {
  let sum = 0;
  for (const tile of held) sum += tiles[tile]?.value ?? 0;
  return sum;
}

/** Accepts a tile set of upper-case letters and worthless blanks, within the limits. */
export function checkTileSet(tiles: TileSet): Result<TileSet, Refusal<'bad-options'>> {
  let total = 0;
  for (const [tile, { count, value }] of Object.entries(tiles)) {
    if (tile !== BLANK && !isTileLetter(tile) && longTileOf(tile)?.tile !== tile) {
      const detail = `tiles has "${tile}"; a tile is one upper-case letter, or ? for the blank.`;
      return refuseFor('bad-options', detail, { reason: 'unknown-tile', tile });
    }
    if (![count, value].every((number) => Number.isInteger(number) && number >= 0) || value > TILE_LIMITS.value) {
      return refuse('bad-options', `Tile ${tile} needs a whole count, and a value from 0 to ${TILE_LIMITS.value}.`);
    }
    if (tile === BLANK && value !== 0) return refuse('bad-options', 'A blank (?) must have the value 0.');
    total += count;
  }
  const letters = alphabetOf(tiles).length;
  if (letters < 1 || letters > TILE_LIMITS.letters) {
    const detail = `tiles has ${letters} letters; it may have 1 to ${TILE_LIMITS.letters}.`;
    return refuseFor('bad-options', detail, { reason: 'letter-count', letters });
  }
  if (total > TILE_LIMITS.tiles) {
    const detail = `tiles makes a bag of ${total}; a bag holds ${TILE_LIMITS.tiles} at most.`;
    return refuseFor('bad-options', detail, { reason: 'bag-size', tiles: total });
  }
  return ok(tiles);
}
