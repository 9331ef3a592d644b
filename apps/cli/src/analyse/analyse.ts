import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { Collection, renderCollection, renderReport, type Stats } from '@wordmill/text';
import { CommandError, EXIT } from '../terminal/exit';
import { findFiles, type InputFile } from '../terminal/find-files';
import { printNotices } from '../terminal/open-text';
import type { ReadingFlags } from '../terminal/reading-flags';
import { countFiles } from './count-files';
import { countFile } from './count-text';

export type AnalyseFlags = ReadingFlags &
  Readonly<{ json?: boolean; csv?: boolean; top?: number; out?: string; threads?: number }>;

const CAUSES = new Map([
  ['ENOENT', 'Its folder does not exist.'],
  ['ENOTDIR', 'Its folder does not exist.'],
  ['EACCES', 'You may not write there.'],
  ['EISDIR', 'This is a folder, not a file.'],
  ['ENOSPC', 'The disk is full.'],
]);

function isSameFile(first: string, second: string): boolean {
  try {
    const [a, b] = [statSync(first, { bigint: true }), statSync(second, { bigint: true })];
    return a.isFile() && a.dev === b.dev && a.ino === b.ino;
  } catch {
    // Reading or writing the file will say what is wrong with it.
    return false;
  }
}

async function save(path: string, report: string): Promise<void> {
  try {
    await writeFile(path, report);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(`The report cannot be saved as ${path}. ${CAUSES.get(code) ?? message}`);
  }
}

/** What is printed unless JSON or CSV is asked for, and what those are made from. */
type Outcome = Readonly<{ report: string; json: unknown; rows: readonly Row[]; notices: readonly string[] }>;
type Row = Readonly<{ name: string; stats: Stats }>;

const FIGURES = ['words', 'tokens', 'distinct', 'sentences', 'sentencesByPunctuation', 'characters'] as const;

async function csvOf(rows: readonly Row[], withTop: boolean): Promise<string> {
  const { csvHeader, csvRows } = await import('../terminal/csv');
  const figures = FIGURES.filter((figure) => rows.some(({ stats }) => stats[figure] !== undefined));
  const topOf = ({ top }: Stats): string[] =>
    withTop ? [top.map(({ word, count }) => `${word}:${count}`).join(' ')] : [];
  return (
    csvHeader(['name', ...figures, ...(withTop ? ['top'] : [])]) +
    csvRows(rows.map(({ name, stats }) => [name, ...figures.map((figure) => stats[figure]), ...topOf(stats)]))
  );
}

async function ofOneBook(file: string | undefined, flags: AnalyseFlags): Promise<Outcome> {
  const { name, notices, counted } = await countFile(file, flags, flags.threads);
  const stats = counted.stats(flags.top);
  return {
    report: renderReport({ name, notices, stats }),
    json: stats,
    rows: [{ name: file ?? name, stats }],
    notices,
  };
}

/** Each notice once, with the file that it is about, or with how many. */
function noticesOf(files: readonly Readonly<{ name: string; notices: readonly string[] }>[]): string[] {
  const names = new Map<string, string[]>();
  for (const { name, notices } of files) {
    for (const notice of notices) if (!names.get(notice)?.push(name)) names.set(notice, [name]);
  }
  return [...names].map(
    ([notice, [first, ...more]]) => `${first!}${more.length > 0 ? ` and ${more.length} more` : ''}: ${notice}`,
  );
}

async function ofEachBook(inputs: readonly InputFile[], flags: AnalyseFlags): Promise<Outcome> {
  const collection = new Collection(flags.top);
  const counted = await countFiles(inputs, collection, flags, flags.threads);
  for (const file of counted) {
    if (!('problem' in file)) continue;
    console.error(`wordmill: ${file.problem}`);
    process.exitCode = EXIT.trouble;
  }
  const read = counted.filter((file) => 'stats' in file);
  const files = read.map(({ name, stats }) => ({ name, stats }));
  const total = collection.total();
  const rows = [...files, { name: 'total', stats: total }];
  return { report: renderCollection(files, total), json: { total, files }, rows, notices: noticesOf(read) };
}

/** `wordmill analyse`. */
export async function analyse(paths: readonly string[], flags: AnalyseFlags): Promise<void> {
  const out = flags.out === '-' ? undefined : flags.out;
  const inputs = findFiles(paths);
  if (out !== undefined && inputs.some(({ path }) => isSameFile(path, out))) {
    throw new CommandError(`The report would overwrite the book itself. Give --out another name than ${out}.`);
  }
  const isOneBook = inputs.length === 1 && inputs[0]!.path === (paths[0] ?? '-');
  if (inputs.length === 1 && inputs[0]!.problem !== undefined) {
    throw new CommandError(`${inputs[0]!.path}: ${inputs[0]!.problem}`);
  }
  const { report, json, rows, notices } = await (isOneBook ? ofOneBook(paths[0], flags) : ofEachBook(inputs, flags));
  const data = flags.json ? `${JSON.stringify(json)}\n` : flags.csv && (await csvOf(rows, flags.top !== undefined));
  try {
    // Saved first, since a closed pipe ends the process; printed regardless, so that the work is not lost.
    if (out !== undefined) await save(out, report);
  } finally {
    if (data || !isOneBook) printNotices(notices);
    process.stdout.write(data || report);
  }
}
