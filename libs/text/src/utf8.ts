/** Stands for a byte that begins no character. DEL is one byte wide and means nothing to any rule. */
const INVALID = 0x7f;

export function isContinuation(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

/** The bytes that a character takes. */
export function widthOf(codePoint: number): number {
  return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
}

/** The character that starts at a position. */
export function codePointAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at]!;
  return lead < 0x80 ? lead : wideCodePointAt(bytes, at, lead);
}

function wideCodePointAt(bytes: Uint8Array, at: number, lead: number): number {
  const width = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (lead < 0xc2 || lead > 0xf4 || at + width > bytes.length) return INVALID;
  let codePoint = lead & (0x7f >> width);
  for (let i = 1; i < width; i++) {
    const byte = bytes[at + i]!;
    if (!isContinuation(byte)) return INVALID;
    codePoint = (codePoint << 6) | (byte & 0x3f);
  }
  return widthOf(codePoint) === width && codePoint <= 0x10ffff ? codePoint : INVALID;
}

/** The character that ends at a position. */
export function codePointBefore(bytes: Uint8Array, at: number): number {
  const last = bytes[at - 1]!;
  return last < 0x80 ? last : wideCodePointBefore(bytes, at);
}

function wideCodePointBefore(bytes: Uint8Array, at: number): number {
  let start = at - 1;
  while (start > 0 && at - start < 4 && isContinuation(bytes[start]!)) start--;
  const codePoint = codePointAt(bytes, start);
  return start + widthOf(codePoint) === at ? codePoint : INVALID;
}

// In the WebAssembly module, `assembly/tables.ts` stands in for the rest of this file.

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function encode(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Writes at the start of `bytes`, which must have room, and gives the length. */
export function encodeInto(text: string, bytes: Uint8Array): number {
  return encoder.encodeInto(text, bytes).written;
}

export function decode(bytes: Uint8Array, start: number, end: number): string {
  return decoder.decode(bytes.subarray(start, end));
}
