import { setImmediate as nextTurn } from 'node:timers/promises';
import { type BookVersion, unwrap } from '@wordmill/contracts';
import { VocabularyReader } from '@wordmill/lexicon';
import type { Blobs } from '@wordmill/platform';
import { stopWordsOf } from '@wordmill/research';
import { normaliseWord, type WordCount } from '@wordmill/text';

/** Few enough that reading them holds up no other request. */
const WORDS_PER_READ = 5000;

/** Some words, and the rank that follows them, unless the list ends there. */
export interface WordBatch {
  readonly words: WordCount[];
  readonly next: number | undefined;
}

/** A version's vocabulary file, read where it lies. */
export async function openVocabulary(blobs: Blobs, { vocabulary }: BookVersion): Promise<VocabularyReader> {
  return unwrap(await VocabularyReader.open((start, end) => blobs.read(vocabulary.hash, { start, end })));
}

/** The words that a request leaves out. A text too short to show its language is taken for English. */
export async function wordsLeftOut(
  { language = 'en' }: BookVersion,
  { stopwords, exclude }: { readonly stopwords: 'keep' | 'skip'; readonly exclude: readonly string[] },
): Promise<{ leftOut: Set<string>; notices: string[] }> {
  const stopWords = stopwords === 'skip' ? await stopWordsOf(language) : [];
  return {
    leftOut: new Set([...(stopWords ?? []), ...exclude.map((word) => normaliseWord(word.trim()))]),
    notices: stopWords ? [] : [`There is no list of stop words for the language "${language}", so none was skipped.`],
  };
}

/** Up to `limit` words from rank `start` on, by falling count and then by code point. */
export async function* rankedWords(
  reader: VocabularyReader,
  leftOut: ReadonlySet<string>,
  start: number,
  limit: number,
): AsyncGenerator<WordBatch> {
  for (let [rank, wanted] = [start, limit]; rank < reader.size && wanted > 0; await nextTurn()) {
    const words: WordCount[] = [];
    for (const entry of unwrap(await reader.ranked(rank, Math.min(WORDS_PER_READ, wanted + leftOut.size)))) {
      if (words.length === wanted) break;
      if (!leftOut.has(entry.word)) words.push(entry);
      rank++;
    }
    wanted -= words.length;
    yield { words, next: rank < reader.size ? rank : undefined };
  }
}
