import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';

/** What one line asks. */
export type LineRequest = Readonly<{ kind: 'query' | 'challenge'; books: string[]; word: string }>;

/** The key on an `AUTH <key>` line, or `undefined` for any other line. */
export function keyOfLine(line: string): string | undefined {
  return /^AUTH(?:\s|$)/.test(line) ? line.slice('AUTH'.length).trim() : undefined;
}

/** Parses `Qbook,book,word` or `Q,book,word`. Any first character but `Q` makes it a challenge. */
export function parseLine(line: string): Result<LineRequest, Refusal<'malformed-request'>> {
  const [operation = ''] = line;
  const fields = line.slice(operation.length).replace(/^,/, '').split(',');
  const books = fields.map((field) => field.trim());
  const word = books.pop();
  if (!word || books.length === 0 || books.includes('')) {
    return refuse(
      'malformed-request',
      'A line is an operation, then books and a word with commas between: Qa.txt,word',
    );
  }
  return ok({ kind: operation === 'Q' ? 'query' : 'challenge', books, word });
}
