export { BloomFilter, DEFAULT_BLOOM_ERROR_RATE, writeBloomFilter } from './bloom/bloom-filter';
export { Cache } from './cache/cache';
export { CACHE_POLICIES } from './cache/policies';
export { type Commonness, commonness, familiarEnglish, isCommonWord } from './english/commonness';
export { englishFiles, englishText, englishWords, englishWordsOfLength, isEnglishWord } from './english/english';
export { englishFrequencies } from './english/frequencies';
export { isSlur } from './english/slurs';
export { findWords, type WordSearch } from './finder/find-words';
export { patternTest } from './finder/pattern';
export { checkHeader, damaged, type Format, type FormatRefusal, stampHeader } from './format';
export { readVocabulary } from './vocabulary/read-vocabulary';
export { type Vocabulary, wordsOfRun } from './vocabulary/block-run';
export { type ReadRange, VocabularyReader } from './vocabulary/vocabulary-reader';
export { writeVocabulary } from './vocabulary/write-vocabulary';
export { findWordKinds } from './words/judge-words';
export {
  type Band,
  type ChosenSense,
  knowledgeOf,
  meaningOf,
  noKnowledgeNotice,
  type PartOfSpeech,
  primaryLanguage,
  type Sense,
  type Usage,
  type WordKnowledge,
} from './words/knowledge';
export { type BookName, whyUnfair, WORD_KINDS_VERSION, type WordKind, WordKinds } from './words/word-kinds';
