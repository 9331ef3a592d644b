import { Inject, Injectable } from '@nestjs/common';
import {
  type KeptList,
  LIST_LIMITS,
  listCalls,
  listEntrySchema,
  type VocabularyEntry,
  wordRoutes,
} from '@wordmill/contracts';
import { bookTitle } from '@wordmill/classroom';
import { Bus } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import { Inquiries } from '../research/inquiries';

/** A kept list; some words of a book or an excerpt; or, with neither, its words that are most worth teaching. */
export type ListRequest =
  | Readonly<{ listId: string }>
  | Readonly<{ book: string; list?: string[] | undefined; minBand?: number; maxBand?: number; limit?: number }>;

type Vocabulary = Readonly<{ entries: VocabularyEntry[]; provenance: { books: [{ language: string | null }] } }>;

/** Finds the entries of a word list for a handler that makes something else of them. */
@Injectable()
export class WordLists {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Inquiries) private readonly inquiries: Inquiries,
  ) {}

  async entries(request: ListRequest, reply: FastifyReply): Promise<Omit<KeptList, 'id' | 'updatedAt'>> {
    if ('listId' in request) return this.bus.call(listCalls.get, { id: request.listId });
    const { book, ...options } = request;
    const query = wordRoutes.vocabulary.query.parse({ ...options, limit: options.limit ?? LIST_LIMITS.entries });
    const answer = await this.inquiries.text({ kind: 'vocabulary', ...query, books: [book] }, reply);
    const { entries, provenance } = JSON.parse(answer) as Vocabulary;
    return {
      title: bookTitle(book),
      book,
      language: provenance.books[0].language,
      entries: entries.map((entry) => listEntrySchema.parse(entry)),
    };
  }
}
