/** The letters that the cipher moves, and so the number of keys. */
export const LETTERS = 26;

const [LOWER_A, UPPER_A] = [0x61, 0x41];

export interface StepOptions {
  /** Whether `A`–`Z` move too. */
  readonly uppercase?: boolean;
}

function checkKey(key: number): void {
  if (!Number.isInteger(key) || key < 0 || key >= LETTERS) throw new RangeError(`Not a key: ${key}`);
}

/** The key whose encoding undoes this one's. */
export function oppositeKey(key: number): number {
  checkKey(key);
  return (LETTERS - key) % LETTERS;
}

/** What each byte becomes under a key. Bytes other than the letters stay, so UTF-8 passes through whole. */
export function stepTable(key: number, { uppercase = false }: StepOptions = {}): Uint8Array {
  checkKey(key);
  const table = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  for (const a of uppercase ? [LOWER_A, UPPER_A] : [LOWER_A]) {
    for (let letter = 0; letter < LETTERS; letter++) table[a + letter] = a + ((letter + key) % LETTERS);
  }
  return table;
}

/** Steps each of `a`–`z` forward by `key`, from `z` round to `a`. Everything else is untouched. */
export function encode(message: string, key: number, options?: StepOptions): string {
  const table = stepTable(key, options);
  return message.replace(/[a-zA-Z]/g, (letter) => String.fromCharCode(table[letter.charCodeAt(0)]!));
}

/** Undoes `encode`. */
export function decode(message: string, key: number, options?: StepOptions): string {
  return encode(message, oppositeKey(key), options);
}
