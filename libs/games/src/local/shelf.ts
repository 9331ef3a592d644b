import { ENGLISH } from '@wordmill/contracts';
import { ok, type Result } from '@wordmill/kernel';
import { englishWords, findEvidence, firstPlaces } from '@wordmill/lexicon';
import { analyseText, bytesSource, wordAt } from '@wordmill/text';
import { answer, type AskPuzzler } from '../puzzler/ask';
import { type PuzzleBook, Puzzler } from '../puzzler/puzzler';
import { type Evidence, type GameBook, typedWord, type Words } from '../table/words';

/** A book held in memory. */
export interface LocalBook extends PuzzleBook {
  readonly name: string;
  readonly counts: readonly number[];
  /** Its text in UTF-8; none for `english`, which is a list of words. */
  readonly text?: Uint8Array;
}

/** The built-in book. */
export function englishBook(): LocalBook {
  const words = englishWords();
  return { name: ENGLISH, builtIn: true, language: 'en', words, counts: words.map(() => 1) };
}

/** Counts a text into a book. */
export function localBook(name: string, text: Uint8Array, language?: string): Result<LocalBook> {
  const analysis = analyseText(text, language);
  if (!analysis.ok) return analysis;
  const { counts } = analysis.value;
  const words = Array.from({ length: counts.size }, (_, index) => wordAt(counts, index));
  return ok({ name, builtIn: false, language, words, counts: [...counts.counts], text });
}

/** The books of a game that is played without a server. */
export class Shelf implements Words {
  private readonly puzzler: Puzzler;
  private vocabularies: ReadonlySet<string>[] | undefined;

  constructor(readonly books: readonly LocalBook[]) {
    this.puzzler = new Puzzler(books);
  }

  get gameBooks(): GameBook[] {
    return this.books.map(({ name }, index) => ({ name, version: String(index) }));
  }

  readonly ask: AskPuzzler = (_books, question, input) => Promise.resolve(answer(this.puzzler, question, input));

  has(words: readonly string[]): Promise<boolean[]> {
    return Promise.resolve(words.map((word) => this.booksWith(typedWord(word)).length > 0));
  }

  async challenge(word: string): Promise<{ valid: boolean; evidence: Evidence | null }> {
    const evidence = await this.quote(word);
    return { valid: evidence !== null, evidence };
  }

  async quote(typed: string): Promise<Evidence | null> {
    const word = typedWord(typed);
    const holders = this.booksWith(word);
    for (const { name, text, language } of holders) {
      if (!text) continue;
      const quotes = await findEvidence(bytesSource(text), [word], (chunk, words) =>
        Promise.resolve(firstPlaces(chunk, words, language)),
      );
      const quote = quotes.get(word);
      if (quote !== undefined) return { book: name, quote };
    }
    return holders[0] ? { book: holders[0].name, quote: word } : null;
  }

  private booksWith(word: string): LocalBook[] {
    const vocabularies = (this.vocabularies ??= this.books.map((book) => new Set(book.words)));
    return this.books.filter((_, index) => vocabularies[index]!.has(word));
  }
}
