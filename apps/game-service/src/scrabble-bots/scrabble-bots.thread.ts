import { err, ok } from '@wordmill/kernel';
import { type FormatRefusal, readVocabulary } from '@wordmill/lexicon';
import { answer, type BookWords, compileLexicon, readLexicon, writeLexicon } from '@wordmill/scrabble-bots';
import { LexiconCache } from './lexicon-cache';
import type { Tasks } from './tasks';

const lexicons = new LexiconCache(32 * 1024 * 1024);

export const compile: Tasks['compile'] = ({ vocabularies, tiles }) => {
  const refusals: FormatRefusal[] = [];
  // One book at a time, so that only its words are strings at once.
  function* books(): Generator<BookWords> {
    for (const file of vocabularies) {
      const vocabulary = readVocabulary(file);
      if (vocabulary.ok) yield vocabulary.value;
      else refusals.push(vocabulary.error);
    }
  }
  const lexicon = compileLexicon(books(), tiles);
  return refusals[0] ? err(refusals[0]) : ok(writeLexicon(lexicon));
};

export const ask: Tasks['ask'] = ({ key, question, file }) => {
  if (file) {
    const read = readLexicon(file);
    if (!read.ok) return read;
    lexicons.set(key, read.value, file.length);
  }
  const lexicon = lexicons.get(key);
  return lexicon && ok(answer(lexicon, question));
};
