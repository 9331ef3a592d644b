export type { Analysis, Stats } from './counting/analysis';
export { bakedTables } from './counting/baked';
export { bytesSource, type Chunk, chunksOf, type TextSource } from './counting/chunks';
export { Collection, SMALL_TEXT_BYTES } from './counting/collection';
export { analyseText, countRange, RangeCounter } from './counting/count';
export { PartMerger } from './counting/merge';
export type { Totals } from './counting/part';
export type { WordSink } from './counting/scanner';
export { type CountingRefusal, MAX_DISTINCT_WORDS, MAX_RUN_BYTES, refusalOf } from './limits';
export { findOutline, type Heading, MAX_HEADINGS, type OutlineEntry } from './outline/outline';
export { renderCollection, renderReport } from './report';
export { sentenceEndsIn, sentencesOf } from './sentences/sentences';
export { ByteTokeniser, forEachToken, type TokenVisitor } from './tokens/byte-tokens';
export { normaliseWord, TOKEN_RULES_VERSION } from './tokens/normalise';
export { type Span, type Token, tokensOf, withWholeWords } from './tokens/tokens';
export { UNSPACED } from './tokens/unspaced';
export {
  countOf,
  topWords,
  type UnsortedWords,
  wordAt,
  type WordCount,
  type WordCounts,
} from './vocabulary/word-counts';
export { wordCountsOf, WordTable } from './vocabulary/word-table';
