import { checkBudget } from '../budget';
import type { Book, Corpus } from '../corpus/corpus';
import type { WordFilter } from '../stop-words/word-filter';
import { rounded, type Table } from '../tables/table';
import { type Join, wardTree } from './clustering';
import { wordList } from './word-list';

export type MatrixRow = Readonly<{ book: string; tokens: number; counts: number[] }>;

export type DistanceOptions = Readonly<{ words: number; method: 'cosine' | 'burrows' }>;

type Kinship = Readonly<{ books: string[]; nearest: number[][]; tree: Join[] }>;

const NEAREST = 5;
const DECIMALS = 6;

async function commonestWords(corpus: Corpus, keep: WordFilter, limit: number): Promise<string[]> {
  const words: string[] = [];
  for await (const rows of wordList(corpus, keep, 1, { offset: 0, limit }).batches) {
    for (const { word } of rows) words.push(word);
  }
  return words;
}

async function countsIn(book: Book, columns: ReadonlyMap<string, number>): Promise<number[]> {
  const row = new Array<number>(columns.size).fill(0);
  for await (const { words, counts } of book.vocabulary()) {
    words.forEach((word, i) => {
      const column = columns.get(word);
      if (column !== undefined) row[column] = counts[i]!;
    });
  }
  return row;
}

async function* rowsOf(corpus: Corpus, words: string[]): AsyncGenerator<MatrixRow[], { words: string[] }> {
  const columns = new Map(words.map((word, column) => [word, column]));
  for (const book of corpus)
    yield [{ book: book.name, tokens: book.stats.tokens, counts: await countsIn(book, columns) }];
  return { words };
}

/** The document-term matrix: each book's counts of the corpus's commonest words. */
export async function matrix(
  corpus: Corpus,
  keep: WordFilter,
  limit: number,
): Promise<Table<MatrixRow, { words: string[] }>> {
  const words = await commonestWords(corpus, keep, limit);
  // R and pandas would rename the column of the word "book", and no word has brackets.
  const own = ['book', 'tokens'].map((column) => (words.includes(column) ? `(${column})` : column));
  return {
    name: 'rows',
    columns: [...own, ...words],
    cells: ({ book, tokens, counts }) => [book, tokens, ...counts],
    batches: rowsOf(corpus, words),
  };
}

/** Turns each column into z-scores, by the sample's standard deviation. A column that does not vary becomes 0. */
function standardise(rows: readonly Float64Array[]): void {
  for (let column = 0; column < rows[0]!.length; column++) {
    const values = rows.map((row) => row[column]!);
    const mean = values.reduce((sum, value) => sum + value, 0) / rows.length;
    const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (rows.length - 1));
    const varies = values.some((value) => value !== values[0]);
    for (const row of rows) row[column] = varies ? (row[column]! - mean) / deviation : 0;
  }
}

function dot(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < one.length; i++) sum += one[i]! * other[i]!;
  return sum;
}

function meanGap(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < one.length; i++) sum += Math.abs(one[i]! - other[i]!);
  return sum / (one.length || 1);
}

/** Burrows's Delta (2002) between rows of relative frequencies, or cosine Delta (Smith and Aldridge, 2011). */
export function deltas(rows: readonly Float64Array[], method: DistanceOptions['method']): Float64Array[] {
  standardise(rows);
  const norms = rows.map((row) => Math.sqrt(dot(row, row)));
  const cosine = (a: number, b: number): number =>
    norms[a] === 0 || norms[b] === 0
      ? Number(norms[a] !== norms[b])
      : 1 - dot(rows[a]!, rows[b]!) / (norms[a]! * norms[b]!);
  const distances = rows.map(() => new Float64Array(rows.length));
  for (let a = 0; a < rows.length; a++) {
    checkBudget();
    for (let b = 0; b < a; b++) {
      distances[a]![b] = distances[b]![a] = Math.max(
        0,
        method === 'cosine' ? cosine(a, b) : meanGap(rows[a]!, rows[b]!),
      );
    }
  }
  return distances;
}

async function* measure(
  corpus: Corpus,
  keep: WordFilter,
  { words, method }: DistanceOptions,
): AsyncGenerator<number[][], Kinship> {
  const rates: Float64Array[] = [];
  for await (const [row] of rowsOf(corpus, await commonestWords(corpus, keep, words))) {
    rates.push(Float64Array.from(row!.counts, (count) => count / (row!.tokens || 1)));
  }
  const all = deltas(rates, method);
  for (const row of all) yield [Array.from(row, (distance) => rounded(distance, DECIMALS))];
  return {
    books: corpus.map(({ name }) => name),
    nearest: all.map((row, book) =>
      [...row.keys()]
        .filter((other) => other !== book)
        .sort((a, b) => row[a]! - row[b]!)
        .slice(0, NEAREST),
    ),
    tree: wardTree(all).map((join) => ({ ...join, distance: rounded(join.distance, DECIMALS) })),
  };
}

/** Who writes like whom: the Delta between each two of at least two books, each one's nearest, and their tree. */
export function distances(corpus: Corpus, keep: WordFilter, options: DistanceOptions): Table<number[], Kinship> {
  const names = corpus.map(({ name }) => name);
  const unwritten = names.values();
  return {
    name: 'distances',
    columns: ['book', ...names],
    cells: (row) => [unwritten.next().value, ...row],
    batches: measure(corpus, keep, options),
    findings:
      corpus.length === 2
        ? [
            {
              code: 'too-few-books',
              detail:
                'Delta weighs each book against the others, so any two alone are equally far apart. Add more books.',
            },
          ]
        : [],
  };
}
