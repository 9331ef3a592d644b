import { Inject, Injectable } from '@nestjs/common';
import {
  bookCalls,
  type BookSelection,
  type BookVersion,
  ENGLISH,
  Problem,
  provenanceOf,
  RESEARCH_LIMITS,
  type ResearchQuestion,
} from '@wordmill/contracts';
import { Bus } from '@wordmill/platform';
import type { Inquiry, StoredBook } from './thread/inquiry';

function storedBook(name: string, version: BookVersion): StoredBook {
  const { id, text, body, vocabulary, language } = version;
  const { tokens, distinct, sentences } = version.stats;
  const source = { name, ...provenanceOf(version), language: language ?? null };
  return { name, id, text, body, vocabulary, language, stats: { tokens, distinct, sentences }, source };
}

const hasWords = (book: StoredBook): boolean => book.stats.tokens > 0;

/** Finds the books that a question names. */
@Injectable()
export class Shelves {
  constructor(@Inject(Bus) private readonly bus: Bus) {}

  async inquiryOf(question: ResearchQuestion, selection: BookSelection): Promise<Inquiry> {
    const corpus = await this.selected(selection);
    const [stoplist] = await this.named('stoplist' in question && question.stoplist ? [question.stoplist] : []);
    return { question, corpus, against: await this.against(question, corpus), stoplist };
  }

  private async selected({ books, prefix }: BookSelection): Promise<StoredBook[]> {
    const named = await this.named(books ?? (prefix === undefined ? [ENGLISH] : []));
    const others = prefix === undefined ? [] : await this.beginningWith(prefix);
    const corpus = [...named, ...others.filter(({ name }) => !books?.includes(name))];
    if (corpus.length === 0)
      throw new Problem('empty-corpus', `No ready book has a name that begins with "${prefix ?? ''}".`);
    return corpus;
  }

  private async against(question: ResearchQuestion, corpus: readonly StoredBook[]): Promise<StoredBook[]> {
    if (question.kind !== 'keywords' && !(question.kind === 'sheet' && question.against)) return [];
    const against = question.against ? await this.named(question.against) : await this.othersLike(corpus);
    if (!corpus.some(hasWords)) throw new Problem('nothing-to-compare', 'The text has no words.');
    if (against.some(hasWords)) return against;
    throw new Problem(
      'nothing-to-compare',
      question.against
        ? 'The books in "against" have no words.'
        : 'The library has no other book in this language. Add one, or name books with "against".',
    );
  }

  /** The rest of the library, but for copies of the same file and books known to be in other languages. */
  private async othersLike(corpus: readonly StoredBook[]): Promise<StoredBook[]> {
    const hashes = new Set(corpus.map(({ source }) => source.hash));
    const languages = new Set(corpus.map(({ language }) => language));
    const isAlike = ({ language }: StoredBook): boolean =>
      !language || languages.has(undefined) || languages.has(language);
    return (await this.beginningWith('')).filter((book) => !hashes.has(book.source.hash) && isAlike(book));
  }

  private async named(given: readonly string[]): Promise<StoredBook[]> {
    const names = [...new Set(given)];
    if (names.length === 0) return [];
    const { versions } = await this.bus.call(bookCalls.resolve, { names });
    return versions.map((version, i) => storedBook(names[i]!, version));
  }

  private async beginningWith(prefix: string): Promise<StoredBook[]> {
    const found: StoredBook[] = [];
    let after: string | undefined;
    do {
      const { books, next } = await this.bus.call(bookCalls.readyBooks, { prefix, after });
      for (const { name, version } of books) if (!version.builtIn) found.push(storedBook(name, version));
      if (found.length > RESEARCH_LIMITS.corpusBooks) {
        throw new Problem('corpus-too-large', `A corpus may have ${RESEARCH_LIMITS.corpusBooks} books. Choose fewer.`);
      }
      after = next ?? undefined;
    } while (after !== undefined);
    return found;
  }
}
