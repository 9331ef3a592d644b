export { BloomFilter, DEFAULT_BLOOM_ERROR_RATE, writeBloomFilter } from './bloom/bloom-filter';
export { type Commonness, commonness, isCommonWord } from './english/commonness';
export { englishText, englishWords } from './english/english';
export { isSlur } from './english/slurs';
export type { FormatRefusal } from './format';
export { readVocabulary } from './vocabulary/read-vocabulary';
export type { Span, Vocabulary } from './vocabulary/span';
export { type ReadRange, VocabularyReader } from './vocabulary/vocabulary-reader';
export { writeVocabulary } from './vocabulary/write-vocabulary';
