import { z } from 'zod';
import { booksInQuery } from '../core/fields';
import { defineRoute } from '../core/route';
import {
  batchReplySchema,
  batchRequestSchema,
  challengeReplySchema,
  foundWordsSchema,
  lookUpReplySchema,
  wordParamsSchema,
  wordQuerySchema,
  wordRequestSchema,
} from './models';

const tag = 'Dictionary';
const errors = ['unknown-book', 'book-not-ready', 'unknown-chapter'] as const;

export const dictionaryRoutes = {
  lookUp: defineRoute({
    method: 'GET',
    path: '/v1/dictionary/{word}',
    tag,
    summary: 'Is this a word of these books?',
    params: wordParamsSchema,
    query: z.object({ books: booksInQuery }),
    reply: lookUpReplySchema,
    errors,
    example: {
      params: { word: 'Whale' },
      query: { books: 'english' },
      reply: { word: 'whale', valid: true, source: 'index' },
    },
  }),
  lookUpBatch: defineRoute({
    method: 'POST',
    path: '/v1/dictionary/lookups',
    tag,
    summary: 'Look up many words at once',
    body: batchRequestSchema,
    reply: batchReplySchema,
    errors,
    example: { body: { words: ['whale', 'whael'], books: ['english'] }, reply: { valid: [true, false] } },
  }),
  challenge: defineRoute({
    method: 'POST',
    path: '/v1/dictionary/challenges',
    tag,
    summary: 'Prove a word from the text itself',
    description: 'Scans the books in order, past every cache and index, and quotes the first sentence with the word.',
    body: wordRequestSchema,
    reply: challengeReplySchema,
    errors,
    example: {
      body: { word: 'whale', books: ['english'] },
      reply: {
        word: 'whale',
        valid: true,
        evidence: { book: 'english', quote: 'whale', chapter: null, page: null, position: 267_000 },
      },
    },
  }),
  findWords: defineRoute({
    method: 'GET',
    path: '/v1/words',
    tag,
    summary: 'Find words by anagram, letters, pattern or length, or draw some at random',
    description: 'Every condition that is given must hold.',
    query: wordQuerySchema,
    reply: foundWordsSchema,
    errors,
    example: { query: { anagram: 'whale' }, reply: { words: ['wheal'], next: null } },
  }),
} as const;
