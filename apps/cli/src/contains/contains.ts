import { existsSync } from 'node:fs';
import { normaliseWord, tokensOf } from '@wordmill/text';
import { countFile } from '../analyse/count-text';
import { colour } from '../terminal/colour';
import { CommandError, EXIT } from '../terminal/exit';
import { printNotices } from '../terminal/open-text';
import type { ReadingFlags } from '../terminal/reading-flags';

export type ContainsFlags = ReadingFlags & Readonly<{ json?: boolean; quiet?: boolean }>;

/** The word and the file. Given the other way round, they are still plain when only the first names a file. */
function inOrder(first: string, second: string | undefined): [word: string, file: string | undefined] {
  const swapped =
    second !== undefined && (first === '-' || (second !== '-' && !existsSync(second) && existsSync(first)));
  return swapped ? [second, first] : [first, second];
}

/** Why a word that no book could have was not found. */
function hintsFor(word: string, language: string | undefined): string[] {
  const tokens = tokensOf(word, language).map((token) => `"${token.word}"`);
  return tokens.length > 1 ? [`"${word}" is counted as ${tokens.join(' and ')}. Look for one of them.`] : [];
}

/** `wordmill contains`. */
export async function contains(first: string, second: string | undefined, flags: ContainsFlags): Promise<void> {
  const [typed, file] = inOrder(first, second);
  const word = normaliseWord(typed.trim());
  if (word === '') throw new CommandError('Give a word to look for.');
  const { name, language, notices, counted } = await countFile(file, flags);
  const count = counted.countOf(word);
  const found = count > 0;
  process.exitCode = found ? EXIT.found : EXIT.notFound;
  if (flags.quiet) return;

  printNotices([...notices, ...(found ? [] : hintsFor(word, language))]);
  if (flags.json) console.log(JSON.stringify({ word, found, count }));
  else if (found)
    console.log(`${colour.green('Yes')}: ${name} has "${word}" ${count === 1 ? 'once' : `${count} times`}.`);
  else console.log(`${colour.red('No')}: ${name} does not have "${word}".`);
}
