import { type WordCounts, WordTable } from '@wordmill/text';
import { prepare } from '../budget';
import { remembered } from '../index/memory';
import { EVERY_WORD } from '../index/segment';
import { ranksOf, renumber } from '../index/write-segment';
import { type Corpus, keyOf, placesOf } from './corpus';
import { lemmatiserOf } from './families';

/** One numbering, in code point order, of the words of all a corpus's segments, with their counts in it. */
export type CorpusWords = Readonly<{
  words: WordCounts;
  /** By a segment's key: for each of its own numbers, the corpus's. */
  numbers: ReadonlyMap<string, Uint32Array>;
  byteLength: number;
}>;

async function merge(corpus: Corpus, byFamily: boolean): Promise<CorpusWords> {
  const table = new WordTable();
  const numbers = new Map<string, Uint32Array>();
  for await (const places of placesOf(corpus)) {
    const added = places.map(({ segment, book }) => {
      const own = new Uint32Array(segment.layout.words);
      const lemmaOf = byFamily ? lemmatiserOf(book.language) : undefined;
      numbers.set(segment.key, own);
      return segment.forEachWord(EVERY_WORD, (word, length, id, count) => {
        const head = lemmaOf && Buffer.from(lemmaOf(word.toString('utf8', 0, length)));
        own[id] = table.add(head ?? word, 0, head?.length ?? length, count);
      });
    });
    await Promise.all(added);
  }
  const words = table.sorted();
  const ranks = ranksOf(table, words);
  let byteLength = words.bytes.length + 12 * words.size;
  for (const own of numbers.values()) {
    renumber(own, ranks);
    byteLength += own.byteLength + 200;
  }
  return { words, numbers, byteLength };
}

/** The words of a corpus, or the heads of their families, so that sorting and counting them needs no strings. */
export function corpusWords(corpus: Corpus, byFamily = false): Promise<CorpusWords> {
  return remembered(`words/${String(byFamily)}/${keyOf(corpus)}`, () => prepare(() => merge(corpus, byFamily)));
}
