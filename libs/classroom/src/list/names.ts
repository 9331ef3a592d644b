import type { OpenBook, Section } from '@wordmill/books';
import type { NameRow } from '@wordmill/contracts';
import type { BookName } from '@wordmill/lexicon';
import { chunksOf, forEachToken, WordTable } from '@wordmill/text';

/** The first numbered chapter that has each of some names. One that is also a word counts only with its capital. */
async function searchChapters(
  book: OpenBook,
  chapters: readonly Section[],
  names: readonly BookName[],
): Promise<Map<string, number>> {
  const [found, wanted] = [new Map<string, number>(), new WordTable()];
  for (const bytes of names.map(({ word }) => new TextEncoder().encode(word))) wanted.add(bytes, 0, bytes.length, 1);
  for (const { number, offset, end } of chapters) {
    if (number === null || found.size === names.length) continue;
    for await (const { bytes, from, to } of chunksOf(book.text, { start: offset, end })) {
      forEachToken(bytes, from, to, book.language, (word, length, start) => {
        const name = names[wanted.find(word, 0, length)];
        if (!name || found.has(name.word)) return;
        const isLowerCase = word.subarray(0, length).every((byte, i) => byte === bytes[start + i]);
        if (name.share === 1 || !isLowerCase) found.set(name.word, number);
      });
    }
  }
  return found;
}

/** Some of a book's names, each with the chapter in which a reader meets it: not the contents or the preface. */
export async function nameRows(book: OpenBook, names: readonly BookName[]): Promise<NameRow[]> {
  const { chapters } = await book.outline();
  const chapterOf = ({ offset }: BookName): number | null =>
    chapters.findLast((each) => each.offset <= offset)?.number ?? null;
  const later = await searchChapters(
    book,
    chapters,
    names.filter((name) => chapterOf(name) === null),
  );
  return names.map((name) => {
    const { word, written, count, alsoWord } = name;
    return { word, written, count, firstChapter: chapterOf(name) ?? later.get(word) ?? null, alsoWord };
  });
}
