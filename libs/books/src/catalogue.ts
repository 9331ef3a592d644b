import {
  type BookRecord,
  bookNameOfFile,
  type BookVersion,
  type CatalogueRecord,
  describeIssues,
  foldField,
  MAX_RECORD_FIELDS,
  MAX_RECORD_LENGTH,
  Problem,
  type RecordEdit,
  recordEditSchema,
} from '@wordmill/contracts';
import { decodeText } from '@wordmill/formats';

const refused = (detail: string): Problem => new Problem('bad-record', detail);

/** Fields laid over others. One takes the place of another that differs from it only in case. */
function overlay(under: RecordEdit, over: RecordEdit): [string, RecordEdit[string]][] {
  const fields = [...Object.entries(under), ...Object.entries(over)];
  return [
    ...new Map(
      fields.map(([name, value]) => [foldField(name), [name.trim(), value] as [string, typeof value]]),
    ).values(),
  ];
}

/** A book's record as it is shown: what its file says, and over that a user's fields. */
export function recordOf(version: BookVersion | undefined, { record }: BookRecord): CatalogueRecord {
  if (!record) return version?.record ?? {};
  return Object.fromEntries(
    overlay(version?.record ?? {}, record).flatMap(([name, value]) => (value === null ? [] : [[name, value]])),
  );
}

/** A file can give these, so that removing one has to be remembered. */
const FROM_FILES = ['title', 'author', 'year'];

/** A user's fields after an edit. Throws `bad-record` if they grow too many or too long. */
export function editRecord(kept: RecordEdit, edit: RecordEdit, book: string): RecordEdit {
  const fields = overlay(kept, edit).filter(([name, value]) => value !== null || FROM_FILES.includes(foldField(name)));
  const record = Object.fromEntries(fields);
  if (fields.length <= MAX_RECORD_FIELDS && Buffer.byteLength(JSON.stringify(record)) <= MAX_RECORD_LENGTH)
    return record;
  throw refused(
    `The record of ${JSON.stringify(book)} may have ${MAX_RECORD_FIELDS} fields, and ${MAX_RECORD_LENGTH} bytes as JSON.`,
  );
}

/** Text that is a number as a program would write it becomes one. `007` and `1,5` stay as they were typed. */
function valueOf(text: string): string | number {
  // pandas writes a column of years that has a gap as `1864.0`.
  const plain = text.replace(/\.0+$/, '');
  return /^-?\d+(?:\.\d+)?$/.test(plain) && String(Number(plain)) === plain ? Number(plain) : text;
}

export function withoutExtension(name: string): string {
  return name.replace(/(?<=.)\.[a-z][a-z\d]{1,4}(?:\.gz)?$/i, '');
}

/**
 * Reads fields from a name by a pattern such as `{author}_{title}_{year}`; `undefined` for a name that does not fit.
 * Fields are taken from both ends, and the title (or else the last) gets what is left, separators and all.
 */
export function namePattern(pattern: string): (name: string) => CatalogueRecord | undefined {
  const pieces = pattern
    .trim()
    .normalize('NFC')
    .split(/\{([^{}]*)\}/);
  const fields = pieces.filter((_, i) => i % 2 === 1).map(foldField);
  const literals = pieces.filter((_, i) => i % 2 === 0);
  if (
    !fields.some(Boolean) ||
    /[{}]/.test(literals.join('')) ||
    fields.some((field) => /[:\p{Cc}]/u.test(field) || field.length > 100)
  ) {
    throw refused('A pattern names its fields in braces, as in {author}_{title}_{year}.');
  }
  if (literals.slice(1, -1).includes('')) throw refused('Two fields of the pattern have nothing between them.');
  const widest = fields.includes('title') ? fields.indexOf('title') : fields.length - 1;

  const read = (name: string): CatalogueRecord | undefined => {
    if (!name.startsWith(literals[0]!) || !name.endsWith(literals.at(-1)!)) return undefined;
    let rest = name.slice(literals[0]!.length, name.length - literals.at(-1)!.length);
    const values: string[] = [];
    for (let i = 0; i < widest; i++) {
      const at = rest.indexOf(literals[i + 1]!);
      if (at < 0) return undefined;
      [values[i], rest] = [rest.slice(0, at), rest.slice(at + literals[i + 1]!.length)];
    }
    for (let i = fields.length - 1; i > widest; i--) {
      const at = rest.lastIndexOf(literals[i]!);
      if (at < 0) return undefined;
      [values[i], rest] = [rest.slice(at + literals[i]!.length), rest.slice(0, at)];
    }
    values[widest] = rest;
    if (values.some((value) => value.trim() === '')) return undefined;
    return Object.fromEntries(
      fields.flatMap((field, i) => (field === '' ? [] : [[field, valueOf(values[i]!.trim())]])),
    );
  };
  return (name) => read(withoutExtension(name)) ?? read(name);
}

const SEPARATORS = [',', ';', '\t', '|'];
/** What the column of names may be called, the best first. */
const NAME_COLUMNS = ['name', 'filename', 'file name', 'file', 'book'];
/** A title, notes and empty rows may stand above the header. */
const ROWS_ABOVE_HEADER = 50;

/** The separator, the header row and the column of names: the widest row near the top that has such a column. */
function findHeader(rowsBy: (separator: string) => string[][]): { separator: string; row: number; column: number } {
  const headers = SEPARATORS.flatMap((separator) =>
    rowsBy(separator).flatMap((cells, row) => {
      const folded = cells.map(foldField);
      const rank = NAME_COLUMNS.findIndex((name) => folded.includes(name));
      const isWide = folded.filter(Boolean).length > 1;
      return rank < 0 ? [] : [{ separator, row, column: folded.indexOf(NAME_COLUMNS[rank]!), rank, isWide }];
    }),
  );
  const [best] = headers.sort((a, b) => Number(b.isWide) - Number(a.isWide) || a.rank - b.rank || a.row - b.row);
  if (best) return best;
  throw refused(
    'The file has no column headed "name", to say which book each row is about. Save it as CSV, with such a header.',
  );
}

/** The edits that a spreadsheet's CSV file asks for, one for each name. Throws `bad-record`, naming the row at fault. */
export async function readCatalogue(bytes: Uint8Array): Promise<{ name: string; record: RecordEdit }[]> {
  const [decoded, { default: Papa }] = await Promise.all([decodeText(bytes), import('papaparse')]);
  if (!decoded.ok) throw refused(`${decoded.error.detail} Save the table as CSV.`);
  const text = decoded.value.text.replace(/\r\n?/g, '\n').normalize('NFC');
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, preview, newline: '\n' });
  const header = findHeader((separator) => parse(separator, ROWS_ABOVE_HEADER).data);
  const { data: rows, errors } = parse(header.separator);
  const unclosed = errors.find(({ row = 0 }) => row >= header.row);
  if (unclosed)
    throw refused(`Row ${(unclosed.row ?? 0) + 1} has a quotation mark that is not closed where its cell ends.`);

  const fields = rows[header.row]!.map(foldField);
  const twice = fields.find((field, i) => field !== '' && fields.indexOf(field) < i);
  if (twice !== undefined) throw refused(`Two columns are headed ${JSON.stringify(twice)}.`);

  const edits = new Map<string, Map<string, string | number>>();
  for (const [row, raw] of rows.entries()) {
    const cells = raw.map((cell) => cell.trim());
    const name = bookNameOfFile(cells[header.column] ?? '');
    if (row <= header.row || name === '' || foldField(cells.join()) === fields.join()) continue;
    if (cells.slice(fields.length).some(Boolean)) {
      throw refused(
        `Row ${row + 1} has more cells than the header. Put quotation marks around a value that holds the separator.`,
      );
    }
    const record = edits.get(name) ?? new Map<string, string | number>();
    for (const [i, field] of fields.entries()) {
      if (i === header.column || field === '' || !cells[i]) continue;
      const value = valueOf(cells[i]);
      if ((record.get(field) ?? value) !== value)
        throw refused(`Row ${row + 1} gives ${name} another ${field} than an earlier row does.`);
      record.set(field, value);
    }
    const checked = recordEditSchema.safeParse(Object.fromEntries(record));
    if (!checked.success) throw refused(`Row ${row + 1}, ${describeIssues(checked.error, 'its cells')}.`);
    edits.set(name, record);
  }
  return [...edits].map(([name, record]) => ({ name, record: editRecord({}, Object.fromEntries(record), name) }));
}
