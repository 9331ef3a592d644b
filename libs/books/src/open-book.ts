import { type BlobRef, type BookText, type BookVersion, type Place, unwrap } from '@wordmill/contracts';
import type { Structure } from '@wordmill/formats';
import {
  BloomFilter,
  Cache,
  CACHE_POLICIES,
  findWordKinds,
  type ReadRange,
  readVocabulary,
  type Vocabulary,
  VocabularyReader,
  WordKinds,
  writeBloomFilter,
} from '@wordmill/lexicon';
import { findOutline, type OutlineEntry, type TextSource, wordCountsOf } from '@wordmill/text';
import { type BlobReader, rangesOf, readJson } from './blobs';
import { lastUpTo, measureOutline, type Outline, placeOf, walkTokens } from './outline';

const NO_STRUCTURE: Structure = { headings: [], pages: [], italics: [] };
const DETAILS_KEPT = 256;
/** The details of a longer text may be megabytes, so fewer of them are kept. */
const LONG_TEXT_BYTES = 2 ** 23;
const LONG_DETAILS_KEPT = 8;

// A reader asks one question after another about the same books. A version never changes, so these are never stale.
const recent = new Cache<Promise<unknown> | undefined>(DETAILS_KEPT, CACHE_POLICIES.lru);
const recentLong = new Cache<Promise<unknown> | undefined>(LONG_DETAILS_KEPT, CACHE_POLICIES.lru);

/** The body of a text that may not have been counted yet. */
export function bodyOf({ text, body }: Pick<BookText, 'text' | 'body'>, blobs: BlobReader): TextSource {
  return { ...body, read: rangesOf(blobs, text) };
}

/**
 * The one reader of a version's files, whether they are stored or stand for a plain file. Opening reads nothing and
 * there is nothing to close. Whatever is damaged or gone is thrown as a `Problem`.
 */
export class OpenBook {
  /** The book's text. Its offsets, like the outline's, count from the start of the blob. */
  readonly text: TextSource;

  constructor(
    readonly version: BookVersion,
    readonly blobs: BlobReader,
  ) {
    this.text = bodyOf(version, blobs);
  }

  get language(): string | undefined {
    return this.version.language;
  }

  /** Reads a blob that was made from this book, such as an index. */
  reader(blob: BlobRef): ReadRange {
    return rangesOf(this.blobs, blob);
  }

  /** The vocabulary where it lies: this reads its index, and blocks are read as they are needed. */
  async vocabulary(): Promise<VocabularyReader> {
    return unwrap(await VocabularyReader.open(this.reader(this.version.vocabulary)));
  }

  /** Every word with its count, in code point order. This makes a string for each, so it belongs on a thread. */
  async words(): Promise<Vocabulary> {
    return unwrap(readVocabulary(await this.whole(this.version.vocabulary)));
  }

  async bloom(): Promise<BloomFilter> {
    const { bloom } = this.version;
    if (bloom) return unwrap(BloomFilter.read(await this.whole(bloom)));
    const { words } = await this.words();
    return unwrap(BloomFilter.read(writeBloomFilter(wordCountsOf(words.map((word) => [word, 1])))));
  }

  structure(): Promise<Structure> {
    const { structure } = this.version;
    return structure ? this.kept('structure', () => readJson(this.blobs, structure)) : Promise.resolve(NO_STRUCTURE);
  }

  /** The chapters and pages. Until they have been stored, this takes a pass over the text. */
  outline(): Promise<Outline> {
    const { outline } = this.version;
    return this.kept('outline', async () =>
      outline
        ? readJson<Outline>(this.blobs, outline)
        : measureOutline(this.text, this.language, await this.headings(), (await this.structure()).pages),
    );
  }

  /** Enough of the outline for `placeOf`, which is quick to find even when the outline has not been stored. */
  async places(): Promise<Pick<Outline, 'pages' | 'marks'> & { chapters: readonly OutlineEntry[] }> {
    if (this.version.outline) return this.outline();
    return { chapters: await this.headings(), pages: (await this.structure()).pages, marks: [] };
  }

  /** Which words are names, numerals and the like. Until that has been stored, this takes a pass over the text. */
  kinds(): Promise<WordKinds> {
    const { kinds } = this.version;
    return this.kept('kinds', async () =>
      kinds ? unwrap(WordKinds.fromBytes(await this.whole(kinds))) : findWordKinds(this.text, this.language),
    );
  }

  /** The chapter, the page and the number of the token that starts at a byte. An excerpt's is that in its whole book. */
  async locate(offset: number): Promise<Place & { position: number }> {
    const outline = await this.places();
    const mark = lastUpTo(outline.marks, 'offset', offset) ?? { offset: this.text.start, position: 1 };
    let { position } = mark;
    await walkTokens(
      this.text,
      { start: mark.offset, end: offset },
      this.language,
      (start) => start < offset && position++,
    );
    return { ...placeOf(outline, offset), position: this.positionInBook(position) };
  }

  /** The number that one of an excerpt's tokens has in its whole book. */
  positionInBook(position: number): number {
    const { tokensBefore = 0, gap } = this.version.excerpt ?? {};
    return position + tokensBefore + (gap && position >= gap.position ? gap.tokens : 0);
  }

  private headings(): Promise<OutlineEntry[]> {
    return this.kept('headings', async () => {
      if (this.version.builtIn) return [{ number: null, title: '', part: null, offset: this.text.start }];
      const { headings } = await this.structure();
      return findOutline(this.text, { language: this.language, headings: headings.length > 0 ? headings : undefined });
    });
  }

  private whole(blob: BlobRef): Promise<Uint8Array> {
    return this.reader(blob)(0, blob.size);
  }

  private kept<T>(detail: string, make: () => Promise<T>): Promise<T> {
    const cache = this.text.end - this.text.start > LONG_TEXT_BYTES ? recentLong : recent;
    const key = `${this.version.id} ${detail}`;
    const known = cache.get(key) as Promise<T> | undefined;
    if (known) return known;
    const made = make();
    cache.set(key, made);
    made.catch(() => cache.set(key, undefined));
    return made;
  }
}
