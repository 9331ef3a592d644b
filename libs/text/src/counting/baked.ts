import { COMMON_END, kindOf } from '../characters';
import { knownWords, LONGEST_WORD } from '../sentences/known-words';
import { encode } from '../utf8';

/** Latin, and the common signs. Unicode has no more to add there, so the Node that builds agrees with any that runs. */
const COMMON = [
  [0, 0x180],
  [0x2000, COMMON_END],
] as const;

const inTwoBytes = (value: number): number[] => [value & 0xff, value >> 8];

/** What the build puts into the WebAssembly module, so that no start has to work it out. Zeros end each table. */
export function bakedTables(): Record<'COMMON_KINDS' | 'KNOWN_WORDS', number[]> {
  const characters = COMMON.flatMap(([first, end]) => Array.from({ length: end - first }, (_, i) => first + i));
  const words = [...knownWords()].flatMap(([word, roles]) => {
    const bytes = [...encode(word)];
    if (bytes.length > LONGEST_WORD) return [];
    return [...bytes, ...new Array<number>(LONGEST_WORD - bytes.length).fill(0), ...inTwoBytes(roles)];
  });
  return {
    COMMON_KINDS: [...[...characters, 0xfeff].flatMap((each) => [each, kindOf(each)].flatMap(inTwoBytes)), 0, 0, 0, 0],
    KNOWN_WORDS: [...words, 0],
  };
}
