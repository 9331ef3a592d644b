import { existsSync } from 'node:fs';
import { normaliseWord, tokensOf } from '@wordmill/text';
import { countFile } from '../analyse/count-text';
import { colour } from '../terminal/colour';
import { CommandError, EXIT } from '../terminal/exit';
import { findFiles, type InputFile } from '../terminal/find-files';
import { printNotices } from '../terminal/open-text';
import { grouped, printColumns } from '../terminal/print';
import type { ReadingFlags } from '../terminal/reading-flags';

export type ContainsFlags = ReadingFlags & Readonly<{ json?: boolean; csv?: boolean; quiet?: boolean; top?: number }>;

/** The word and the files. Given the other way round, a word and a file are still plain when only the first exists. */
function inOrder(first: string, rest: readonly string[]): [word: string, files: readonly string[]] {
  const second = rest.length === 1 ? rest[0] : undefined;
  const swapped =
    second !== undefined && (first === '-' || (second !== '-' && !existsSync(second) && existsSync(first)));
  return swapped ? [second, [first]] : [first, rest];
}

/** Why a word that no book could have was not found. */
function hintsFor(word: string, language: string | undefined): string[] {
  const tokens = tokensOf(word, language).map((token) => `"${token.word}"`);
  return tokens.length > 1 ? [`"${word}" is counted as ${tokens.join(' and ')}. Look for one of them.`] : [];
}

async function inOneBook(word: string, file: string | undefined, flags: ContainsFlags): Promise<void> {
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

async function inEachBook(word: string, inputs: readonly InputFile[], flags: ContainsFlags): Promise<void> {
  const rows: { name: string; found: boolean; count: number }[] = [];
  for (const { path, problem } of inputs) {
    try {
      if (problem !== undefined) throw new CommandError(`${path}: ${problem}`);
      const count = (await countFile(path, flags)).counted.countOf(word);
      rows.push({ name: path, found: count > 0, count });
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      console.error(`wordmill: ${error.message}`);
    }
    // As with grep, a quiet search is over at its first hit.
    if (flags.quiet && rows.at(-1)?.found) return;
  }
  const count = rows.reduce((sum, row) => sum + row.count, 0);
  process.exitCode = rows.length < inputs.length ? EXIT.trouble : count > 0 ? EXIT.found : EXIT.notFound;
  if (flags.quiet) return;

  if (count === 0) printNotices(hintsFor(word, flags.language));
  const files = flags.top === undefined ? rows : rows.toSorted((a, b) => b.count - a.count).slice(0, flags.top);
  const table = [...files, { name: 'total', count }];
  if (flags.json) console.log(JSON.stringify({ word, found: count > 0, count, files }));
  else if (flags.csv) {
    const { csvHeader, csvRows } = await import('../terminal/csv');
    process.stdout.write(csvHeader(['name', 'count']) + csvRows(table.map((row) => [row.name, row.count])));
  } else printColumns(table.map((row) => [grouped(row.count), row.name]));
}

/** `wordmill contains`. */
export async function contains(first: string, rest: readonly string[], flags: ContainsFlags): Promise<void> {
  const [typed, paths] = inOrder(first, rest);
  const word = normaliseWord(typed.trim());
  if (word === '') throw new CommandError('Give a word to look for.');
  const inputs = findFiles(paths);
  const isOneBook = inputs.length === 1 && inputs[0]?.path === (paths[0] ?? '-') && !flags.csv;
  return isOneBook ? inOneBook(word, paths[0], flags) : inEachBook(word, inputs, flags);
}
