import { createHash } from 'node:crypto';
import type { ResearchProvenance } from '@wordmill/contracts';
import { releaseVersion } from '@wordmill/runtime';
import type { Inquiry } from './inquiry';

type Sources = ResearchProvenance['books'];

/** More would not fit a spreadsheet's cell. */
const MOST_LISTED = 30;

const release = releaseVersion();

/** What is needed to cite an answer and to get it again. */
export function provenanceOfInquiry({ question, corpus, against, stoplist }: Inquiry): ResearchProvenance {
  return {
    release,
    question,
    books: corpus.map(({ source }) => source),
    against: against.length > 0 ? against.map(({ source }) => source) : undefined,
    stoplist: stoplist?.source,
  };
}

function abridged(books: Sources | undefined): object | undefined {
  if (books === undefined || books.length <= MOST_LISTED) return books;
  const lines = books.map(({ hash }) => `${hash}\n`).join('');
  const tokenRules = [...new Set(books.map((book) => book.tokenRules))];
  return { count: books.length, hashOfHashes: createHash('sha256').update(lines).digest('hex'), tokenRules };
}

/** A result's provenance on one line, for CSV. */
export function citationLine(provenance: ResearchProvenance, notices: readonly string[]): string {
  const { books, against } = provenance;
  return JSON.stringify({ ...provenance, books: abridged(books), against: abridged(against), notices });
}

/** The small print of a puzzle sheet. */
export function sheetSource(seed: string, { release, books, question }: ResearchProvenance): string {
  const { name, hash, options, tokenRules } = books[0]!;
  const { words, against, exclude, stoplist } = question;
  const chosen = Object.entries({ words, against, exclude, stoplist, ...options })
    .filter(([, value]) => value !== undefined)
    .map(([option, value]) => `${option} ${String(value)}`);
  const text = `SHA-256 ${hash.slice(0, 16)}`;
  return [`Seed ${seed}`, name, text, ...chosen, `token rules ${tokenRules}`, `Wordmill ${release}`].join(' · ');
}
