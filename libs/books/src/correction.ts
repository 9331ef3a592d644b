import { type BlobRef, type Correction, Problem } from '@wordmill/contracts';
import type { OutlineEntry } from '@wordmill/text';
import { type BlobStore, packJson, readJson } from './blobs';
import type { OpenBook } from './open-book';
import { measureOutline, walkTokens } from './outline';

// Another analysis may move every byte and renumber every token, so an entry is also kept as the words it opens with.
const OPENING_TOKENS = 5;
const LONGEST_OPENING = 200;
/** How far an entry reaches back from its first token, for the signs that open its line. */
const LEAD_BYTES = 256;

type Kept = Readonly<{ tokens: number; entries: readonly (Correction[number] & { opening: string })[] }>;

const decoder = new TextDecoder();

/** Visits each token with the words from there on, unless `mayOpen` rules it out. */
async function walkOpenings(
  book: OpenBook,
  mayOpen: (word: string, position: number) => boolean,
  visit: (opening: string, position: number) => void,
): Promise<void> {
  const open: { position: number; words: string[] }[] = [];
  const close = (): void => {
    const { position, words } = open.shift()!;
    visit(words.join(' '), position);
  };
  let position = 0;
  await walkTokens(book.text, book.text, book.language, (_start, _end, bytes, length) => {
    const word = decoder.decode(bytes.subarray(0, Math.min(length, LONGEST_OPENING)));
    if (mayOpen(word, ++position)) open.push({ position, words: [] });
    for (const { words } of open) words.push(word);
    if (open[0]?.words.length === OPENING_TOKENS) close();
  });
  while (open.length > 0) close();
}

/** Each entry starts with the line of its first token or, within a line, after the space before that token. */
async function headingsAt(book: OpenBook, entries: Correction): Promise<OutlineEntry[]> {
  const gaps: { start: number; end: number }[] = [];
  let [position, lastEnd] = [0, book.text.start];
  await walkTokens(book.text, book.text, book.language, (start, end) => {
    if (++position === entries[gaps.length]?.position)
      gaps.push({ start: Math.max(lastEnd, start - LEAD_BYTES), end: start });
    lastEnd = end;
    return gaps.length < entries.length;
  });
  const headings: OutlineEntry[] = [];
  for (const [i, { start, end }] of gaps.entries()) {
    const gap = Buffer.from(await book.text.read(start, end)).toString('latin1');
    const before = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r'));
    const cut = before < 0 ? gap.lastIndexOf(' ') : before;
    const { number, title, part, position } = entries[i]!;
    headings.push({ number, title, part, offset: position === 1 ? book.text.start : cut < 0 ? end : start + cut + 1 });
  }
  if (entries[0]?.position !== 1) headings.unshift({ number: null, title: '', part: null, offset: book.text.start });
  return headings;
}

async function storeOutline(book: OpenBook, entries: Correction, blobs: BlobStore): Promise<BlobRef> {
  const { pages } = await book.structure();
  return blobs.put(packJson(await measureOutline(book.text, book.language, await headingsAt(book, entries), pages)));
}

function checkCorrection(entries: Correction, tokens: number): void {
  let [lastPosition, lastNumber] = [0, 0];
  for (const [i, { position, number }] of entries.entries()) {
    const refuse = (fault: string): never => {
      throw new Problem('bad-outline', `Entry ${i + 1} of the outline ${fault}.`, { entry: i });
    };
    if (position > Math.max(1, tokens)) refuse(`begins at token ${position}, and the book has ${tokens}`);
    if (position <= lastPosition) refuse(`begins at token ${position}, which is not after the entry before it`);
    if (number !== null && number <= lastNumber) refuse(`is chapter ${number}, and comes after chapter ${lastNumber}`);
    [lastPosition, lastNumber] = [position, number ?? lastNumber];
  }
}

/** Stores a user's outline of a book, and the form in which it can be carried over. Throws `bad-outline`. */
export async function correctOutline(
  book: OpenBook,
  entries: Correction,
  blobs: BlobStore,
): Promise<{ outline: BlobRef; correction: BlobRef }> {
  const { tokens } = book.version.stats;
  checkCorrection(entries, tokens);
  const openings = new Map(entries.map(({ position }) => [position, '']));
  await walkOpenings(
    book,
    (_, position) => openings.has(position),
    (opening, position) => openings.set(position, opening),
  );
  const kept: Kept = {
    tokens,
    entries: entries.map((entry) => ({ ...entry, opening: openings.get(entry.position)! })),
  };
  return { outline: await storeOutline(book, entries, blobs), correction: await blobs.put(packJson(kept)) };
}

/**
 * The outline that a correction made for an earlier analysis gives this one. Each entry goes to the nearest place with
 * its opening words, or else moves as far as the one before it did. If most are not found, this is another text.
 */
export async function carryOver(book: OpenBook, correction: BlobRef, blobs: BlobStore): Promise<BlobRef | undefined> {
  const { tokens, entries } = await readJson<Kept>(blobs, correction);
  const places = new Map(entries.map(({ opening }) => [opening, [] as number[]]));
  const firstWords = new Set(entries.map(({ opening }) => opening.split(' ')[0]));
  await walkOpenings(
    book,
    (word) => firstWords.has(word),
    (opening, position) => places.get(opening)?.push(position),
  );

  const now = book.version.stats.tokens;
  const carried: Correction = [];
  let [drift, found] = [0, 0];
  for (const { opening, ...entry } of entries) {
    const [after, expected] = [carried.at(-1)?.position ?? 0, entry.position + drift];
    const distance = (position: number): number => Math.abs(position - expected);
    const candidates = places.get(opening)!.filter((position) => position > after);
    const position = candidates.reduce((a, b) => (distance(b) < distance(a) ? b : a), candidates[0] ?? expected);
    if (candidates.length > 0) found++;
    drift = position - entry.position;
    if (after < position && position <= now) carried.push({ ...entry, position });
  }
  const isSameText = entries.length === 0 ? Math.abs(now - tokens) <= tokens / 10 : 2 * found >= entries.length;
  return isSameText ? storeOutline(book, carried, blobs) : undefined;
}
