import { readFileSync } from 'node:fs';
import { tokensOf } from '@wordmill/text';
import { printHitRates } from './dictionary-caches';
import { printHttpRates } from './dictionary-http';
import { printLibraryMemory } from './dictionary-memory';
import { printBloomSpeed, printLruSpeed, printWritingSpeed } from './dictionary-structures';
import { mobyDick } from './moby-dick';
import { machine } from './report';

const SHARED_WORDS = 300;

const wordsOf = (text: string): string[] => tokensOf(text).map(({ word }) => word);

/** Stands in for a second book: the commonest words stay, and all the others are new. */
function respelt(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const shared = new Set([...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, SHARED_WORDS));
  return words.map((word) => (shared.has(word) ? word : word.toUpperCase()));
}

/** `dictionary [hits|structures|http|memory]… [SECOND_BOOK]`: the parts named, or all. */
export async function run(args: string[]): Promise<void> {
  const novel = mobyDick();
  const words = wordsOf(novel);
  const parts: Record<string, () => Promise<void> | void> = {
    hits() {
      const file = args.find((arg) => !Object.hasOwn(parts, arg));
      const second = file === undefined ? respelt(words) : wordsOf(readFileSync(file, 'utf8'));
      const half = Math.min(words.length, second.length);
      printHitRates({ 'one book': words, 'two books': [...words.slice(0, half), ...second.slice(0, half)] });
    },
    async structures() {
      printLruSpeed(words);
      await printBloomSpeed();
      printWritingSpeed();
    },
    http: () => printHttpRates(novel, words),
    memory: printLibraryMemory,
  };
  const named = Object.keys(parts).filter((part) => args.includes(part));
  console.log(`${machine()}\n`);
  for (const part of named.length > 0 ? named : Object.keys(parts)) await parts[part]!();
}
