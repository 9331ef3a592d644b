import type { Finding } from '@wordmill/contracts';
import { knowledgeOf, noKnowledgeNotice, type Vocabulary } from '@wordmill/lexicon';
import { LRUCache } from 'lru-cache';
import { byCodePoint } from '../tables/table';
import type { Book, Corpus } from './corpus';

const MOST_REMEMBERED = 200_000;

// The books of a corpus share most of their words.
const lemmatisers = new WeakMap<object, (word: string) => string>();

/** Gives the head of a word's family, in a language whose families are known. */
export function lemmatiserOf(language: string | undefined): ((word: string) => string) | undefined {
  const knowledge = knowledgeOf(language);
  if (knowledge && !lemmatisers.has(knowledge)) {
    const lemmas = new LRUCache<string, string>({
      max: MOST_REMEMBERED,
      memoMethod: (word) => knowledge.lemmaOf(word),
    });
    lemmatisers.set(knowledge, (word) => lemmas.memo(word));
  }
  return knowledge && lemmatisers.get(knowledge);
}

async function* familiesOf(book: Book, lemmaOf: (word: string) => string): AsyncGenerator<Vocabulary> {
  const families = new Map<string, number>();
  for await (const { words, counts } of book.vocabulary()) {
    words.map(lemmaOf).forEach((head, i) => families.set(head, (families.get(head) ?? 0) + counts[i]!));
  }
  const words = [...families.keys()].sort(byCodePoint);
  yield { words, counts: words.map((head) => families.get(head)!) };
}

/** The same books, with vocabularies that count each family as its head. */
export function byFamily(corpus: Corpus): Corpus {
  return corpus.map((book) => {
    const lemmaOf = lemmatiserOf(book.language);
    return lemmaOf ? { ...book, vocabulary: () => familiesOf(book, lemmaOf) } : book;
  });
}

/** A finding for each language of a corpus whose families are not known. */
export function unknownFamilies(corpus: Corpus): Finding[] {
  return [...new Set(corpus.map(({ language }) => language))]
    .filter((language) => !knowledgeOf(language))
    .map((language) => ({ code: 'no-families', detail: noKnowledgeNotice(language) }));
}
