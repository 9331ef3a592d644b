import { type StepOptions, stepTable } from './step';

/** How the letters lie in the bytes: one byte each, as in UTF-8 and the older encodings, or as UTF-16. */
export type ByteLayout = 'bytes' | 'utf-16le' | 'utf-16be';

/** The layout of a stream, by its byte-order mark. */
export function layoutOf([first, second]: Uint8Array): ByteLayout {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'bytes';
}

function mapPairs(quads: Int32Array, pairTable: Uint16Array): void {
  for (let i = 0; i < quads.length; i++) {
    const quad = quads[i]!;
    quads[i] = pairTable[quad & 0xffff]! | (pairTable[quad >>> 16]! << 16);
  }
}

/**
 * Encodes bytes where they lie, two to a look-up. A piece must begin at the start of its buffer, and in UTF-16
 * every piece but the last must have an even length.
 */
export function byteStepper(key: number, layout: ByteLayout, options?: StepOptions): (piece: Uint8Array) => void {
  const table = stepTable(key, options);
  const pairTable = new Uint16Array(0x10000).map((_, pair) => pair);
  // Filled through its bytes, so that it is right for either byte order of the machine.
  const halves = new Uint8Array(pairTable.buffer);
  for (let at = 0; at < halves.length; at += 2) {
    const [first, second] = [halves[at]!, halves[at + 1]!];
    if (layout === 'bytes' || (layout === 'utf-16le' && second === 0)) halves[at] = table[first]!;
    if (layout === 'bytes' || (layout === 'utf-16be' && first === 0)) halves[at + 1] = table[second]!;
  }

  return (piece) => {
    const quads = piece.length >> 2;
    mapPairs(new Int32Array(piece.buffer, piece.byteOffset, quads), pairTable);
    const tail = new Uint8Array(4);
    tail.set(piece.subarray(quads * 4));
    mapPairs(new Int32Array(tail.buffer), pairTable);
    piece.set(tail.subarray(0, piece.length % 4), quads * 4);
  };
}
