/*
 * A tile is an id with a face. The id is one UTF-16 unit, so a rack, a word or a row is a string with a character for
 * each tile. A tile of one letter is its own id. One of several letters has an id from the private use area, and is
 * written in brackets wherever people and other programs see it: `[CH]`, or `[ch]` for a blank.
 */

/** Stored games hold these by their place in the list, so add to its end only. */
const LONG_FACES = ['CH', 'LL', 'RR', 'NY', 'QU', 'L·L'];
const FIRST_TILE = 0xe000;
const FIRST_BLANK = 0xe100;

/** The tiles of several letters. */
export const LONG_TILES = LONG_FACES.map((face, index) => ({
  face,
  tile: String.fromCharCode(FIRST_TILE + index),
  blank: String.fromCharCode(FIRST_BLANK + index),
}));

const BY_ID = new Map(LONG_TILES.flatMap((long) => [long.tile, long.blank].map((id) => [id, long] as const)));
const LONG_ID = new RegExp(`[${[...BY_ID.keys()].join('')}]`, 'g');

/** The tile of several letters that an id stands for, as itself or as a blank. */
export function longTileOf(id: string): (typeof LONG_TILES)[number] | undefined {
  return BY_ID.get(id);
}

/** What tiles show, with no brackets: `CH`, or `CHICO` for a word. A blank's letters are in lower case. */
export function tileLabel(tiles: string): string {
  return tiles.replace(LONG_ID, (id) => {
    const { face, blank } = BY_ID.get(id)!;
    return id === blank ? face.toLowerCase() : face;
  });
}

/** Tiles as the API and GCG write them: `[CH]ICO`. */
export function writeTiles(tiles: string): string {
  return tiles.replace(LONG_ID, (id) => `[${tileLabel(id)}]`);
}

/** The reverse of `writeTiles`. Brackets that hold no tile stay, to be refused by whoever reads the letters. */
export function readTiles(written: string): string {
  return written.normalize('NFC').replace(/\[([^[\]]{2,3})\]/g, (whole, letters: string) => {
    const long = LONG_TILES.find(({ face }) => face === letters.toUpperCase());
    return long ? (letters === letters.toLowerCase() ? long.blank : long.tile) : whole;
  });
}

/** The tile of several letters that a typed letter makes of the tile before it, as H does of C in Spanish. */
export function joinTile(
  previous: string,
  typed: string,
  tiles: Readonly<Record<string, unknown>>,
): string | undefined {
  const letters = (previous + typed).toUpperCase();
  const long = LONG_TILES.find(({ face, tile }) => tile in tiles && letters.length > 1 && face.startsWith(letters));
  return long && (previous === previous.toUpperCase() ? long.tile : long.blank);
}

const TILE_FIELDS = new Set('board rack word words tile tiles challengeable leave exchange'.split(' '));
const KEYED_BY_TILE = new Set(['tiles', 'unseen']);

type Conversion = Readonly<{ text: (text: string) => string; key: (key: string) => string }>;

function convert(value: unknown, field: string, conversion: Conversion): unknown {
  if (typeof value === 'string') return TILE_FIELDS.has(field) ? conversion.text(value) : value;
  if (Array.isArray(value)) return value.map((item) => convert(item, field, conversion));
  if (typeof value !== 'object' || value === null) return value;
  const keyOf = KEYED_BY_TILE.has(field) ? conversion.key : (key: string) => key;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [keyOf(key), convert(item, key, conversion)]));
}

/** A game, an outcome, a replay, a review or a list of plays with its tiles as the API writes them. */
export function withWrittenTiles<T>(answer: T): T {
  return convert(answer, '', { text: writeTiles, key: tileLabel }) as T;
}

/** The reverse of `withWrittenTiles`: an answer of the API in the ids that the rules take. */
export function withTileIds<T>(answer: T): T {
  const key = (face: string): string => LONG_TILES.find((long) => long.face === face)?.tile ?? face;
  return convert(answer, '', { text: readTiles, key }) as T;
}
