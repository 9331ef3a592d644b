import { ByteTokeniser, WordTable } from '@wordmill/text';

/** For each token of a text: the number of its word in `table`, and its bytes. */
export type NumberedTokens = Readonly<{ table: WordTable; ids: Uint32Array; starts: Uint32Array; ends: Uint32Array }>;

const ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyz';
const [SEPARATOR, OTHER] = [0, 0xff];
/** At six bits a letter, this many fit in two integers. */
const LONGEST_PACKED = 10;

/** For each byte: its place in the alphabet from 1, in either case; or whether it parts tokens wherever it stands. */
const CODES = new Uint8Array(256).map((_, byte) => {
  const character = String.fromCharCode(byte);
  if (/[ ,;!?()_*]/.test(character)) return SEPARATOR;
  return byte < 0x80 && /[a-z\d]/i.test(character) ? ALPHABET.indexOf(character.toLowerCase()) + 1 : OTHER;
});

/** These part tokens too, unless something beyond ASCII or a hyphen stands beside them. */
const PLAIN_IN_ASCII = new Uint8Array(256).map((_, byte) => Number(/[\r\n.:"]/.test(String.fromCharCode(byte))));

// Used again by each text: getting fresh memory from the system costs as much as filling it.
let columns = new Uint32Array(0);

/**
 * Numbers tokens as the token rules cut them, several times faster than they do. Most of a text is short runs of ASCII
 * letters between spaces and stops, which are looked up as a pair of integers. The rules get whatever is not.
 */
class Numberer {
  readonly table = new WordTable();
  readonly ids: Uint32Array;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
  count = 0;
  /** Recent runs: both halves and the word's number. A run takes its slot from whichever had it. */
  private readonly recent: Int32Array;
  private readonly rules: ByteTokeniser;

  constructor(
    private readonly bytes: Uint8Array,
    language: string | undefined,
  ) {
    // A token takes two bytes at least, on average: a letter and a separator, or a longer character.
    const most = (bytes.length >> 1) + 2;
    if (columns.length < 3 * most) columns = new Uint32Array(4 * most);
    this.ids = columns.subarray(0, most);
    this.starts = columns.subarray(most, 2 * most);
    this.ends = columns.subarray(2 * most, 3 * most);
    this.recent = new Int32Array(4 << Math.max(4, Math.min(16, 29 - Math.clz32(bytes.length))));
    this.rules = new ByteTokeniser(language, (word, length, start, end) => {
      this.ids[this.count] = this.table.add(word, 0, length, 0);
      this.starts[this.count] = start;
      this.ends[this.count++] = end;
    });
  }

  /** Reads on from `from` to `limit` or a little further, and says where it stopped. */
  read(from: number, limit: number): number {
    const { bytes, recent, ids, starts, ends } = this;
    const [codes, plain] = [CODES, PLAIN_IN_ASCII];
    const mask = recent.length - 4;
    const last = bytes.length - 1;
    let at = from;
    while (at < limit) {
      const start = at;
      let high = 0;
      let low = 0;
      let code = codes[bytes[at]!]!;
      while (code !== OTHER && code !== SEPARATOR && at < last) {
        high = (high << 6) | (low >>> 26);
        low = (low << 6) | code;
        code = codes[bytes[++at]!]!;
      }
      if (code !== SEPARATOR && (plain[bytes[at]!] === 0 || at === last || bytes[at + 1]! >= 0x80)) {
        at = this.readByRules(start, at);
        continue;
      }
      if (at > start) {
        const slot = (Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> 14) & mask;
        if (at - start <= LONGEST_PACKED && recent[slot] === low && recent[slot + 1] === high) {
          const token = this.count++;
          ids[token] = recent[slot + 2]!;
          starts[token] = start;
          ends[token] = at;
        } else {
          this.rules.read(bytes, start, at);
          if (at - start <= LONGEST_PACKED) {
            recent[slot] = low;
            recent[slot + 1] = high;
            recent[slot + 2] = ids[this.count - 1]!;
          }
        }
      }
      at++;
    }
    return at;
  }

  /** Hands the rules all up to the next separator after a letter or sign that cannot join a word to the next line. */
  private readByRules(start: number, from: number): number {
    const { bytes } = this;
    let end = from + 1;
    const mayJoin = (byte: number): boolean => CODES[byte] === OTHER || byte === 0x20;
    while (end < bytes.length && (CODES[bytes[end]!] !== SEPARATOR || mayJoin(bytes[end - 1]!))) end++;
    this.rules.read(bytes, start, end);
    return end;
  }
}

/** The tokens of some UTF-8, as `forEachToken` visits them, good until the next call. The table's counts are left at 0. */
export function numberTokens(bytes: Uint8Array, language: string | undefined): NumberedTokens {
  const numberer = new Numberer(bytes, language);
  // In short calls, which the engine compiles sooner and better than one long loop.
  for (let at = 0; at < bytes.length;) at = numberer.read(at, Math.min(bytes.length, at + 4096));
  const { table, ids, starts, ends, count } = numberer;
  return { table, ids: ids.subarray(0, count), starts: starts.subarray(0, count), ends: ends.subarray(0, count) };
}
