export { ArrayQueue, EmptyQueueError, FullQueueError, LinkedQueue, Queue } from '@wordmill/kernel';
export { analyse, type Book, type BookText, contains, type ReadOptions, readBook, type Stats } from './books';
export { type Client, createClient } from './client';
export { Cache, type CachePolicy, Dictionary, type DictionaryOptions } from './dictionary';
export { WordmillError } from './error';
export { findPlays, type Play, ScrabbleGame, type ScrabbleOptions } from './scrabble';
export {
  type CipherOptions,
  type Cracked,
  crack,
  decode,
  encode,
  findLadder,
  sentences,
  type Stretch,
  tokens,
} from './words';
