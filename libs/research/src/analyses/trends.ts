import { fieldOf, type Finding, foldField } from '@wordmill/contracts';
import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { type Book, type Corpus, tokensIn } from '../corpus/corpus';
import { byCodePoint, columnsFor, listed, perMillion, type Table } from '../tables/table';
import { hitsByPart, type Term } from './dispersion';

export type TrendOptions = Readonly<{ by: string; step?: number | undefined }>;

export type TrendPoint = Readonly<
  Record<'count' | 'tokens' | 'perMillion' | 'books' | 'range', number> & {
    group: string | number;
    term: string;
    where: string;
  }
>;

type Group = Readonly<{ value: string | number; where: string; books: Book[] }>;

const NUMBER = /^-?\d{1,15}(?:\.\d+)?$/;

/** A field's value in any letter case, as a number if it is one. */
function valueOf({ record }: Book, field: string): string | number | undefined {
  const text = String(fieldOf(record, field) ?? '').trim();
  return NUMBER.test(text) ? Number(text) : text || undefined;
}

function inOrder({ value: one }: Group, { value: other }: Group): number {
  if (typeof one === 'number') return typeof other === 'number' ? one - other : -1;
  return typeof other === 'number' ? 1 : byCodePoint(one.toLowerCase(), other.toLowerCase());
}

function groupsOf(corpus: Corpus, { by, step }: TrendOptions): Group[] {
  const groups = new Map<string, Group>();
  for (const book of corpus) {
    let value = valueOf(book, by);
    if (step !== undefined) value = typeof value === 'number' ? step * Math.floor(value / step) : undefined;
    if (value === undefined) continue;
    const where = `${by}:${value}${step === undefined || step === 1 ? '' : `-${Number(value) + step - 1}`}`;
    const group = groups.get(foldField(where)) ?? { value, where, books: [] };
    groups.set(foldField(where), group);
    group.books.push(book);
  }
  return [...groups.values()].sort(inOrder);
}

async function* pointsOf(groups: readonly Group[], terms: readonly Term[]): AsyncGenerator<TrendPoint[], object> {
  const parts = await hitsByPart(
    groups.flatMap(({ books }) => books),
    terms,
    'books',
  );
  for (const { value, where, books } of groups) {
    const [own, tokens] = [parts.splice(0, books.length), tokensIn(books)];
    yield terms.map(({ q }, term) => {
      const count = own.reduce((sum, { counts }) => sum + counts[term]!, 0);
      const range = own.filter(({ counts }) => counts[term]! > 0).length;
      return {
        group: value,
        term: q,
        count,
        tokens,
        perMillion: perMillion(count, tokens),
        books: books.length,
        range,
        where,
      };
    });
  }
  return {};
}

/** How often terms are used in each group of books that share a value of a field, or a span of `step` values. */
export function trends(
  corpus: Corpus,
  terms: readonly Term[],
  options: TrendOptions,
): Result<Table<TrendPoint>, Refusal<'unknown-field'>> {
  const groups = groupsOf(corpus, options);
  const lacked = `${options.step === undefined ? '' : 'a number for '}"${options.by}"`;
  if (groups.length === 0) {
    const fields = [...new Set(corpus.flatMap(({ record }) => Object.keys(record)))];
    const known = fields.length > 0 ? `Their fields are ${listed(fields)}.` : 'Their records are empty.';
    return refuse('unknown-field', `None of these books has ${lacked} in its record. ${known}`);
  }
  const grouped = new Set(groups.flatMap(({ books }) => books));
  const others = corpus.filter((book) => !grouped.has(book)).map(({ name }) => name);
  const findings: Finding[] =
    others.length === 0
      ? []
      : [{ code: 'books-left-out', detail: `Left out, for want of ${lacked} in the record: ${listed(others)}.` }];
  return ok({
    name: 'points',
    ...columnsFor<TrendPoint>('group', 'term', 'count', 'tokens', 'perMillion', 'books', 'range'),
    batches: pointsOf(groups, terms),
    findings,
  });
}
