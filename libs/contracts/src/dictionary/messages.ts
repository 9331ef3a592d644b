import { z } from 'zod';
import { bookList, MAX_BOOKS_PER_REQUEST } from '../core/fields';
import { defineCall } from '../core/messages';
import {
  batchReplySchema,
  batchRequestSchema,
  challengeReplySchema,
  foundWordsSchema,
  lookUpReplySchema,
  MAX_BATCH_WORDS,
  quotationSchema,
  wordQuerySchema,
  wordRequestSchema,
} from './models';

const service = 'dictionary-service';
const BATCH_TIMEOUT_MS = 10_000;
const SCAN_TIMEOUT_MS = 60_000;
const MAX_QUOTED_WORDS = 500;

const wordsOfVersions = (most: number) =>
  z.object({ versions: z.array(z.string()).min(1).max(MAX_BOOKS_PER_REQUEST), words: z.array(z.string()).max(most) });

/** For each word, its first sentence in the first version that has it, or `null`. */
const quotes = z.object({ quotes: z.array(quotationSchema.extend({ version: z.string() }).nullable()) });

export const dictionaryCalls = {
  lookUp: defineCall({ service, name: 'dictionary.look-up', request: wordRequestSchema, reply: lookUpReplySchema }),
  lookUpBatch: defineCall({
    service,
    name: 'dictionary.look-up-batch',
    request: batchRequestSchema,
    reply: batchReplySchema,
    timeoutMs: BATCH_TIMEOUT_MS,
  }),
  challenge: defineCall({
    service,
    name: 'dictionary.challenge',
    request: wordRequestSchema,
    reply: challengeReplySchema,
    timeoutMs: SCAN_TIMEOUT_MS,
  }),
  findWords: defineCall({
    service,
    name: 'dictionary.find-words',
    request: wordQuerySchema.extend({ books: bookList }),
    reply: foundWordsSchema,
    timeoutMs: SCAN_TIMEOUT_MS,
  }),

  /** Whether any of these versions has each word. */
  checkWords: defineCall({
    service,
    name: 'dictionary.check-words',
    request: wordsOfVersions(MAX_BATCH_WORDS),
    reply: batchReplySchema,
  }),
  /** Scans the texts themselves, past every cache and index. A word is valid exactly if it gets a quotation. */
  challengeWords: defineCall({
    service,
    name: 'dictionary.challenge-words',
    request: wordsOfVersions(MAX_QUOTED_WORDS),
    reply: quotes,
    timeoutMs: SCAN_TIMEOUT_MS,
  }),
  /** The same answer as `challengeWords`, sooner: a text is scanned only for the words that its index holds. */
  quoteWords: defineCall({
    service,
    name: 'dictionary.quote-words',
    request: wordsOfVersions(MAX_QUOTED_WORDS),
    reply: quotes,
    timeoutMs: SCAN_TIMEOUT_MS,
  }),
} as const;
