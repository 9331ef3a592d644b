import { createHash } from 'node:crypto';
import {
  type BlobRef,
  type BookOptions,
  type BookStats,
  type BookText,
  type BookVersion,
  type ChapterChoice,
  chaptersText,
  Problem,
} from '@wordmill/contracts';
import { EXTRACTORS_VERSION, type PageStart, type PreparedText } from '@wordmill/formats';
import type { Result } from '@wordmill/kernel';
import { DEFAULT_BLOOM_ERROR_RATE, writeBloomFilter, writeVocabulary } from '@wordmill/lexicon';
import { type CountingRefusal, countRange, PartMerger, type Span, type TextSource } from '@wordmill/text';
import { type BlobStore, packJson } from './blobs';
import { bodyOf, type OpenBook } from './open-book';
import { chooseChapters, lastUpTo, measureOutline, spansOf } from './outline';

const ID_DIGITS = 32;
const PIECE_BYTES = 2 ** 22;

function idOf(identity: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, ID_DIGITS);
}

/** All that decides what a version holds. */
export type Identity = Readonly<{
  upload: BlobRef;
  options: BookOptions;
  builtIn: boolean;
  tokenRules: number;
  extractors?: number;
  correction?: BlobRef;
}>;

/** The id of a version. The same file under two names is one version. */
export function versionIdOf({ upload, options, builtIn, tokenRules, extractors, correction }: Identity): string {
  const { encoding = '', language = '', boilerplate } = options;
  const later = [extractors, correction?.hash].filter((part) => part !== undefined);
  return idOf([upload.hash, encoding, language, boilerplate, tokenRules, builtIn, ...later]);
}

/** The id of some chapters of a version. */
export function excerptIdOf({ id }: BookVersion, choice: ChapterChoice): string {
  return idOf([id, chaptersText(choice)]);
}

/** What a version keeps of a file that has been read, whose UTF-8 is the blob `text`. */
export async function storeText(prepared: PreparedText, text: BlobRef, blobs: BlobStore): Promise<BookText> {
  const { start, end, language, format, encoding, notices, findings, record, structure } = prepared;
  const isMarked = structure && structure.headings.length + structure.pages.length + structure.italics.length > 0;
  return {
    text,
    body: { start, end },
    language,
    format,
    encoding,
    notices: [...notices],
    findings: [...findings],
    extractors: EXTRACTORS_VERSION,
    record: Object.fromEntries(
      Object.entries<string | number | undefined>({ ...record }).filter(
        (field): field is [string, string | number] => field[1] !== undefined,
      ),
    ),
    structure: isMarked ? await blobs.put(packJson(structure)) : undefined,
  };
}

/** A counted text, ready to be stored. */
export type Counts = Readonly<{ stats: BookStats; vocabulary: Uint8Array; bloom?: Uint8Array }>;

/** The usual filter of so few words is made in less time than a file takes to reach the disk. */
const MOST_WITHOUT_FILTER = 2000;

/** The files of a text whose parts have all been merged. */
export function countsOf(merger: PartMerger, bloomErrorRate = DEFAULT_BLOOM_ERROR_RATE): Counts {
  const { stats, counts } = merger.finish();
  const isStored = counts.size > MOST_WITHOUT_FILTER || bloomErrorRate !== DEFAULT_BLOOM_ERROR_RATE;
  const bloom = isStored ? writeBloomFilter(counts, bloomErrorRate) : undefined;
  return { stats, vocabulary: writeVocabulary(counts), bloom };
}

export async function storeCounts(
  counts: Counts,
  blobs: BlobStore,
): Promise<Pick<BookVersion, 'stats' | 'vocabulary' | 'bloom'>> {
  const [vocabulary, bloom] = await Promise.all([
    blobs.put(counts.vocabulary),
    counts.bloom && blobs.put(counts.bloom),
  ]);
  return { stats: counts.stats, vocabulary, bloom };
}

function counted<T>(result: Result<T, CountingRefusal>): T {
  if (result.ok) return result.value;
  const { code, detail } = result.error;
  throw new Problem(code === 'unreadable-part' ? 'damaged-data' : code, detail);
}

/** Counts a text in one go. */
export async function countText(text: TextSource, language?: string, bloomErrorRate?: number): Promise<Counts> {
  const merger = new PartMerger();
  counted(merger.add(counted(await countRange(text, text, language))));
  return countsOf(merger, bloomErrorRate);
}

/** What stands between the two sides of a gap, so that no word or sentence runs across it. */
const JOINT = new TextEncoder().encode('\n\n');

async function* joined(text: TextSource, spans: readonly Span[]): AsyncGenerator<Uint8Array> {
  for (const [i, { start, end }] of spans.entries()) {
    if (i > 0) yield JOINT;
    for (let at = start; at < end; at += PIECE_BYTES) yield text.read(at, Math.min(end, at + PIECE_BYTES));
  }
}

/** The pages that a span touches. The first is taken to begin with it. */
function pagesIn(pages: readonly PageStart[], { start, end }: Span): PageStart[] {
  const first = lastUpTo(pages, 'offset', start);
  return [
    ...(first ? [{ ...first, offset: start }] : []),
    ...pages.filter(({ offset }) => start < offset && offset < end),
  ];
}

/**
 * Makes some chapters of a book into a version of their own, counted as the same text would be if it were uploaded by
 * itself. A run of chapters shares its book's text; the rest of a book, which has a gap, gets a copy.
 */
export async function makeExcerpt(
  book: OpenBook,
  choice: ChapterChoice,
  blobs: BlobStore,
  bloomErrorRate?: number,
): Promise<BookVersion> {
  const { kinds, correction, structure, ...whole } = book.version;
  const outline = await book.outline();
  const sections = chooseChapters(outline, choice);
  const spans = spansOf(sections);
  const [first, second] = spans as [Span, Span?];
  const copy = second && (await blobs.put(joined(book.text, spans)));
  const where = copy
    ? { text: copy, body: { start: 0, end: copy.size } }
    : { text: whole.text, body: first, structure };
  const moved = <T extends { offset: number }>(item: T): T => {
    if (!second) return item;
    const skipped = item.offset < second.start ? 0 : second.start - first.end - JOINT.length;
    return { ...item, offset: item.offset - first.start - skipped };
  };

  const text = bodyOf(where, blobs);
  const pages = spans.flatMap((span) => pagesIn(outline.pages, span)).map(moved);
  const own = await measureOutline(text, book.language, sections.map(moved), pages);
  const counts = await countText(text, book.language, bloomErrorRate);
  const afterGap = sections.findIndex(({ offset }) => offset === second?.start);
  const position = own.chapters[afterGap]?.position;
  return {
    ...whole,
    ...where,
    ...(await storeCounts(counts, blobs)),
    id: excerptIdOf(book.version, choice),
    ranges: 1,
    outline: await blobs.put(packJson(own)),
    excerpt: {
      of: whole.id,
      chapters: chaptersText(choice),
      tokensBefore: sections[0]!.position - 1,
      gap: position === undefined ? undefined : { position, tokens: sections[afterGap]!.position - position },
    },
  };
}
