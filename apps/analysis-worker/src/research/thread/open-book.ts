import type { BlobRef } from '@wordmill/contracts';
import { Cache, CACHE_POLICIES } from '@wordmill/lexicon';
import { type Blobs, bodySource } from '@wordmill/platform/blobs';
import { type Book, decodeSections, indexSections, readable, type Section, SECTION_BYTES } from '@wordmill/research';
import type { TextSource } from '@wordmill/text';
import type { StoredBook } from './inquiry';

const LARGEST_REMEMBERED = 4 * SECTION_BYTES;
const LARGEST_READ_WHOLE = 256 * 1024;

// A reader asks one question after another about the same novel. A version never changes, so this is never stale.
const recent = new Cache<readonly Section[]>(4, CACHE_POLICIES.lru);

async function* storedSections(index: readonly BlobRef[], blobs: Blobs): AsyncGenerator<Section> {
  for (const file of index) {
    for (const section of decodeSections(await blobs.readAll(file))) yield readable(section);
  }
}

/** A short text in memory, so that a corpus of thousands costs one read for each. */
async function inMemory(text: TextSource): Promise<TextSource> {
  const bytes = await text.read(text.start, text.end);
  return { ...text, read: (start, end) => Promise.resolve(bytes.subarray(start - text.start, end - text.start)) };
}

async function* freshSections({ id, language }: StoredBook, text: TextSource): AsyncGenerator<Section> {
  const size = text.end - text.start;
  const known = recent.get(id);
  if (known) return yield* known;
  const sections: Section[] = [];
  for await (const section of indexSections(size <= LARGEST_READ_WHOLE ? await inMemory(text) : text, language)) {
    if (size <= LARGEST_REMEMBERED) sections.push(section);
    yield section;
  }
  if (size <= LARGEST_REMEMBERED) recent.set(id, sections);
}

/** A book whose bytes are read as they are needed. */
export function openBook(stored: StoredBook, blobs: Blobs): Book {
  const { name, language, stats, vocabulary, index } = stored;
  const text = bodySource(blobs, stored);
  return {
    name,
    language,
    stats,
    text,
    readVocabulary: (start, end) => blobs.read(vocabulary.hash, { start, end }),
    sections: () => (index ? storedSections(index, blobs) : freshSections(stored, text)),
  };
}
