import type { ReadRange } from '@wordmill/lexicon';
import type { TextSource } from '@wordmill/text';
import type { Section } from './section';

/** A counted book, wherever its bytes are kept. */
export interface Book {
  readonly name: string;
  readonly language: string | undefined;
  readonly stats: Readonly<{ tokens: number; distinct: number; sentences: number }>;
  readonly text: TextSource;
  readonly readVocabulary: ReadRange;
  /** Its sections in order: indexed on the spot, or read from an index made earlier. */
  sections(): AsyncIterable<Section>;
}

/** Books read as one, in order. No phrase or sentence runs from one into the next. */
export type Corpus = readonly Book[];

/** A section, and how much of its book and of the corpus comes before it. */
export type Place = Readonly<{
  section: Section;
  book: Book;
  tokensBefore: number;
  sentencesBefore: number;
  corpusTokensBefore: number;
}>;

/** The tokens of all the books together. */
export function tokensIn(corpus: Corpus): number {
  return corpus.reduce((sum, book) => sum + book.stats.tokens, 0);
}

/** Walks a corpus from start to end, holding one section at a time. */
export async function* placesOf(corpus: Corpus): AsyncGenerator<Place> {
  let corpusTokensBefore = 0;
  for (const book of corpus) {
    let [tokensBefore, sentencesBefore] = [0, 0];
    for await (const section of book.sections()) {
      yield { section, book, tokensBefore, sentencesBefore, corpusTokensBefore };
      tokensBefore += section.to - section.from;
      corpusTokensBefore += section.to - section.from;
      sentencesBefore += section.sentences;
    }
  }
}
