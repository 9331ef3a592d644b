import { Readable } from 'node:stream';
import { Controller, Inject, Res } from '@nestjs/common';
import {
  type AnswerOf,
  bookCalls,
  bookRoutes,
  type BookVersion,
  type InputOf,
  Problem,
  provenanceOf,
  unwrap,
} from '@wordmill/contracts';
import { Blobs, Bus } from '@wordmill/platform';
import { csvHeader, csvRows } from '@wordmill/research';
import { normaliseWord, renderReport, type WordCount } from '@wordmill/text';
import type { FastifyReply } from 'fastify';
import { asDownload } from '../http/download';
import { Input, Serves } from '../http/serves';
import { openVocabulary, rankedWords, type WordBatch, wordsLeftOut } from './word-list';

const { words, word, report } = bookRoutes;
const DEFAULT_WORDS = 100;

function rankOfCursor(cursor: string | undefined): number {
  if (/^\d{0,9}$/.test(cursor ?? '')) return Number(cursor ?? 0);
  throw new Problem('malformed-request', 'cursor: must be the `next` of an earlier page');
}

async function* asCsv(batches: AsyncIterable<WordBatch>): AsyncGenerator<string> {
  yield csvHeader(['word', 'count']);
  for await (const batch of batches) yield csvRows(batch.words.map((entry) => [entry.word, entry.count]));
}

function citation({ upload, options, tokenRules }: BookVersion): string {
  const given = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  return `\nSHA-256: ${upload.hash}\nOptions: ${given.join(', ')}\nToken rules: ${tokenRules}\n`;
}

@Controller()
export class BookWordsController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Blobs) private readonly blobs: Blobs,
  ) {}

  @Serves(words)
  async words(@Input() { params, query }: InputOf<typeof words>, @Res() reply: FastifyReply): Promise<void> {
    const start = rankOfCursor(query.cursor);
    const version = await this.versionOf(params.name);
    const { leftOut, notices } = await wordsLeftOut(version, query);
    const limit = query.limit ?? (query.format === 'csv' ? Infinity : DEFAULT_WORDS);
    const batches = rankedWords(await openVocabulary(this.blobs, version), leftOut, start, limit);
    if (query.format === 'csv') {
      await asDownload(reply, `${params.name}-words.csv`, 'text/csv').send(
        Readable.from(asCsv(batches), { highWaterMark: 1 }),
      );
      return;
    }
    const list: WordCount[] = [];
    let next: string | null = null;
    for await (const batch of batches) {
      list.push(...batch.words);
      next = batch.next?.toString() ?? null;
    }
    await reply.send({ words: list, next, notices, ...provenanceOf(version) } satisfies AnswerOf<typeof words>);
  }

  @Serves(word)
  async word(@Input() { params }: InputOf<typeof word>): Promise<AnswerOf<typeof word>> {
    const version = await this.versionOf(params.name);
    const normal = normaliseWord(params.word.trim());
    const [count = 0] = unwrap(await (await openVocabulary(this.blobs, version)).countsOf([normal]));
    return { word: normal, found: count > 0, count, ...provenanceOf(version) };
  }

  @Serves(report)
  async report(@Input() { params: { name } }: InputOf<typeof report>, @Res() reply: FastifyReply): Promise<void> {
    const version = await this.versionOf(name);
    const text = renderReport({ name, stats: version.stats, notices: version.notices }) + citation(version);
    await asDownload(reply, `${name}-report.txt`, 'text/plain', true).send(text);
  }

  private async versionOf(name: string): Promise<BookVersion> {
    return (await this.bus.call(bookCalls.resolve, { names: [name] })).versions[0]!;
  }
}
