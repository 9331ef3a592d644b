import {
  BLANK,
  blankFor,
  type Board,
  EMPTY,
  faceOf,
  isBlank,
  type PlacedTile,
  type Square,
  tileAt,
  type TileSet,
} from '@wordmill/scrabble';

/** A tile of the rack. Its id tells it from a twin. */
export type HeldTile = Readonly<{ id: number; tile: string }>;

/** A tile on the board that is not played yet. A blank is `?` until it has been given a letter. */
export type LaidTile = PlacedTile & Readonly<{ id: number }>;

/** Where the next tile goes, and which way the word runs. */
export type Cursor = Square & Readonly<{ direction: 'across' | 'down' }>;

/** A play being put together. */
export type Draft = Readonly<{
  board: Board;
  /** The whole rack as the player has arranged it, laid tiles included. */
  held: readonly HeldTile[];
  /** In the order in which they were laid. */
  laid: readonly LaidTile[];
  cursor?: Cursor | undefined;
  /** The id of a tile that waits for a square. */
  picked?: number | undefined;
}>;

export type ChangeDraft = (change: (draft: Draft) => Draft) => void;

export const NO_DRAFT: Draft = { board: [], held: [], laid: [] };

export const isSameSquare = (a: Square | undefined, b: Square): boolean => a?.row === b.row && a.column === b.column;

export const laidOn = ({ laid }: Draft, square: Square): LaidTile | undefined =>
  laid.find((tile) => isSameSquare(tile, square));

export const isLaid = ({ laid }: Draft, id: number): boolean => laid.some((tile) => tile.id === id);

/** The square that lies so far on from a cursor; a negative distance goes back. */
export const along = ({ row, column, direction }: Cursor, distance: number): Cursor =>
  direction === 'down' ? { row: row + distance, column, direction } : { row, column: column + distance, direction };

const isFree = (draft: Draft, square: Square): boolean =>
  draft.board[square.row]?.[square.column] === EMPTY && !laidOn(draft, square);

/** The first free square from the cursor onwards, if there is one before the edge. */
function firstFree(draft: Draft, from: Cursor): Cursor | undefined {
  for (let at = from; draft.board[at.row]?.[at.column]; at = along(at, 1)) {
    if (isFree(draft, at)) return at;
  }
  return undefined;
}

/** Follows the game. Tiles that are still held keep their order, and a planned play stays unless it has been spoilt. */
export function deal(draft: Draft, board: Board, rack: string): Draft {
  const isOpen = ({ row, column }: Square): boolean => board[row]?.[column] === EMPTY;
  const covered = new Set(draft.laid.filter((tile) => !isOpen(tile)).map(({ id }) => id));
  const drawn = [...rack];
  const stillHeld = new Set<number>();
  // Of twins, the one whose square is now taken is the one that was played.
  for (const { id, tile } of draft.held.toSorted((a, b) => Number(covered.has(a.id)) - Number(covered.has(b.id)))) {
    if (!drawn.includes(tile)) continue;
    drawn.splice(drawn.indexOf(tile), 1);
    stillHeld.add(id);
  }
  const firstNewId = Math.max(-1, ...draft.held.map(({ id }) => id)) + 1;
  const held = [
    ...draft.held.filter(({ id }) => stillHeld.has(id)),
    ...drawn.map((tile, index) => ({ id: firstNewId + index, tile })),
  ];
  const isIntact = covered.size === 0 && stillHeld.size === draft.held.length;
  return isIntact ? { ...draft, board, held } : { board, held, laid: [] };
}

/** Puts a tile on a free square, from the rack or from another square. A blank that is moved keeps its letter. */
export function lay(draft: Draft, id: number, square: Square, as?: string): Draft {
  const held = draft.held.find((tile) => tile.id === id);
  if (!held || !isFree(draft, square)) return draft;
  const tile = as ?? draft.laid.find((other) => other.id === id)?.tile ?? held.tile;
  const laid = [...draft.laid.filter((other) => other.id !== id), { id, row: square.row, column: square.column, tile }];
  return { ...draft, laid, picked: undefined, cursor: undefined };
}

/** Lays a tile at the cursor, which moves on over whatever is in its way. */
function layAtCursor(draft: Draft, cursor: Cursor, id: number): Draft {
  const square = firstFree(draft, cursor);
  if (!square) return draft;
  const next = lay(draft, id, square);
  return { ...next, cursor: firstFree(next, square) ?? square };
}

export function takeBack(draft: Draft, id: number): Draft {
  return { ...draft, laid: draft.laid.filter((tile) => tile.id !== id) };
}

/** Takes back the tile laid last, and puts the cursor where it lay. */
export function takeBackLast(draft: Draft): Draft {
  const last = draft.laid.at(-1);
  if (!last) return draft;
  const cursor: Cursor = { row: last.row, column: last.column, direction: draft.cursor?.direction ?? 'across' };
  return { ...takeBack(draft, last.id), cursor };
}

export function recall({ board, held }: Draft): Draft {
  return { board, held, laid: [] };
}

/** Puts a tile back on the rack, in this place. */
export function moveOnRack(draft: Draft, id: number, index: number): Draft {
  const others = draft.held.filter((tile) => tile.id !== id);
  const held = others.toSpliced(index, 0, ...draft.held.filter((tile) => tile.id === id));
  return { ...takeBack(draft, id), held, picked: undefined };
}

/** Gives a laid blank its letter. */
export function nameBlank(draft: Draft, id: number, face: string, tiles: TileSet): Draft {
  const named = (laid: LaidTile): LaidTile => (laid.id === id ? { ...laid, tile: blankFor(face, tiles) } : laid);
  return { ...draft, laid: draft.laid.map(named) };
}

/** A tap on a tile of the rack lays it at the cursor or, with no cursor, picks it up or puts it down. */
export function tapTile(draft: Draft, id: number): Draft {
  if (draft.cursor) return layAtCursor(draft, draft.cursor, id);
  return { ...draft, picked: draft.picked === id ? undefined : id };
}

/** A tap on a square lays the picked tile, takes back a laid one, or sets the cursor: across, then down, then off. */
export function tapSquare(draft: Draft, square: Square): Draft {
  const { cursor, picked } = draft;
  const lying = laidOn(draft, square);
  const cleared = lying ? takeBack(draft, lying.id) : draft;
  if (picked !== undefined) return lay(cleared, picked, square);
  if (lying) return { ...cleared, cursor: cursor && { ...cursor, ...square } };
  if (!isSameSquare(cursor, square)) return { ...draft, cursor: { ...square, direction: 'across' } };
  return { ...draft, cursor: cursor?.direction === 'across' ? { ...cursor, direction: 'down' } : undefined };
}

/** The tile to use for a letter: its own if there is one, or else a blank. */
function tileFor(draft: Draft, face: string, wantBlank: boolean): HeldTile | undefined {
  const free = draft.held.filter(({ id }) => !isLaid(draft, id));
  const [own, blank] = [face, BLANK].map((wanted) => free.find(({ tile }) => tile === wanted));
  return wantBlank ? (blank ?? own) : (own ?? blank);
}

/** The square after the cursor, or at the edge its own. */
function stepOn({ board }: Draft, cursor: Cursor): Cursor {
  const next = along(cursor, 1);
  return board[next.row]?.[next.column] ? next : cursor;
}

/**
 * Lays a typed letter at the cursor, or gives `undefined` if the rack cannot supply it. A word is spelt straight through
 * the tiles on the board: the letter of the one under the cursor passes over it, and any other goes on the square after.
 */
export function typeLetter(
  draft: Draft,
  cursor: Cursor,
  face: string,
  wantBlank: boolean,
  tiles: TileSet,
): Draft | undefined {
  const standing = tileAt(draft.board, cursor.row, cursor.column);
  if (standing && faceOf(standing, tiles) === face) return { ...draft, cursor: stepOn(draft, cursor) };
  const held = face in tiles ? tileFor(draft, face, wantBlank) : undefined;
  const as = held?.tile === BLANK && face !== BLANK ? blankFor(face, tiles) : undefined;
  const square = firstFree(draft, cursor);
  return held && (square ? { ...lay(draft, held.id, square, as), cursor: stepOn(draft, square) } : draft);
}

/** Lays a whole play, such as a hint, in place of what was there. */
export function layPlay(draft: Draft, play: readonly PlacedTile[], tiles: TileSet): Draft {
  return play.reduce((next, placed) => {
    const held = tileFor(next, faceOf(placed.tile, tiles), isBlank(placed.tile));
    return held ? lay(next, held.id, placed, placed.tile) : next;
  }, recall(draft));
}

const SIDES = [
  ['above', -1, 0],
  ['right', 0, 1],
  ['left', 0, -1],
  ['below', 1, 0],
] as const;

/** The side of a square on which a score hides no tile and stays on the board, if it has such a side. */
export function scoreSide(
  board: readonly string[],
  loose: readonly Square[],
  square: Square,
): (typeof SIDES)[number][0] {
  const isFree = ({ row, column }: Square): boolean =>
    board[row]?.[column] !== undefined &&
    tileAt(board, row, column) === undefined &&
    !loose.some((tile) => isSameSquare(tile, { row, column }));
  const free = SIDES.find(([, down, across]) => isFree({ row: square.row + down, column: square.column + across }));
  return free?.[0] ?? (square.row === 0 ? 'below' : 'above');
}
