import {
  BLANK,
  blankFor,
  formatCoordinate,
  type Placement,
  place,
  takeTiles,
  tileAt,
  tilesOfWord,
} from '@wordmill/scrabble';
import type { RackAndBoard } from '../generator/position';

/** Every way to write `faces` from a rack, where `standing` says which letters are on the board already. */
function spellings(faces: string, standing: (string | undefined)[], rack: string, position: RackAndBoard): string[] {
  const [face] = faces;
  if (face === undefined) return [''];
  const rest = (left: string) => spellings(faces.slice(1), standing.slice(1), left, position);
  if (standing[0] !== undefined) return rest(rack).map((tail) => face + tail);
  return [face, BLANK]
    .filter((tile) => rack.includes(tile))
    .flatMap((tile) => {
      const written = tile === BLANK ? blankFor(face, position.rules.tiles) : face;
      return rest(takeTiles(rack, tile).left).map((tail) => written + tail);
    });
}

/** Names a placement by its new tiles alone. */
export function keyOf({ tiles }: Placement): string {
  return tiles.map(({ row, column, tile }) => `${row},${column},${tile}`).join(' ');
}

/** Every legal placement, found by offering the engine every word on every square, at its best by `rescore`. */
export function bruteForce(
  words: readonly string[],
  position: RackAndBoard,
  rescore = (placed: Placement) => placed,
): Placement[] {
  const { board, rack, rules } = position;
  const valid = new Set(words.flatMap((word) => tilesOfWord(word, rules.tiles) ?? []));
  const found = new Map<string, Placement>();
  for (const [row, squares] of board.entries()) {
    for (let column = 0; column < squares.length; column++) {
      for (const direction of ['across', 'down'] as const) {
        const at = formatCoordinate({ row, column, direction });
        const tileOn = (_: string, i: number) =>
          direction === 'across' ? tileAt(board, row, column + i) : tileAt(board, row + i, column);
        for (const word of [...valid].flatMap((faces) => spellings(faces, [...faces].map(tileOn), rack, position))) {
          const placed = place(board, { at, word }, rules);
          if (!placed.ok || !placed.value.words.every(({ word }) => valid.has(word))) continue;
          const [key, scored] = [keyOf(placed.value), rescore(placed.value)];
          if (scored.score >= (found.get(key)?.score ?? 0)) found.set(key, scored);
        }
      }
    }
  }
  return [...found.values()];
}
