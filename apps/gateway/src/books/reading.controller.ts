import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { Controller, Inject, Res } from '@nestjs/common';
import { chaptersAnswer, chaptersOf, OpenBook, readPage, wordListAnswer } from '@wordmill/books';
import {
  type AnswerOf,
  bookCalls,
  type BookDetail,
  bookRoutes,
  type BookVersion,
  chaptersText,
  excerptName,
  type InputOf,
  libraryCalls,
  type OutlineReply,
  provenanceOf,
  splitExcerptName,
  unwrap,
} from '@wordmill/contracts';
import { Blobs, Bus } from '@wordmill/platform';
import { csvHeader, csvRows, stopWordsOf } from '@wordmill/research';
import { normaliseWord, renderReport } from '@wordmill/text';
import type { FastifyReply } from 'fastify';
import { asDownload } from '../http/download';
import { Input, Serves } from '../http/serves';

const { words, word, report, chapters, correctChapters, resetChapters, text } = bookRoutes;
const tools = { stopWordsOf, csvHeader, csvRows };

function citation({ upload, options, tokenRules }: BookVersion): string {
  const given = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  return `\nSHA-256: ${upload.hash}\nOptions: ${given.join(', ')}\nToken rules: ${tokenRules}\n`;
}

async function send(
  reply: FastifyReply,
  name: string,
  format: 'json' | 'csv',
  pieces: AsyncIterable<string>,
): Promise<void> {
  if (format === 'csv')
    await asDownload(reply, `${name}.csv`, 'text/csv').send(Readable.from(pieces, { highWaterMark: 1 }));
  else await reply.type('application/json; charset=utf-8').send(await textOf(pieces));
}

/** What can be read from a book's files a little at a time. */
@Controller()
export class ReadingController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Blobs) private readonly blobs: Blobs,
  ) {}

  @Serves(words)
  async words(@Input() { params, query }: InputOf<typeof words>, @Res() reply: FastifyReply): Promise<void> {
    const name = excerptName(params.name, query.chapters);
    const book = await this.open(name, query.names === 'skip' ? 'kinds' : undefined);
    await send(reply, `${name}-words`, query.format, await wordListAnswer(book, query, tools));
  }

  @Serves(word)
  async word(@Input() { params, query }: InputOf<typeof word>): Promise<AnswerOf<typeof word>> {
    const book = await this.open(excerptName(params.name, query.chapters));
    const normal = normaliseWord(params.word.trim());
    const [count = 0] = unwrap(await (await book.vocabulary()).countsOf([normal]));
    return { word: normal, found: count > 0, count, ...provenanceOf(book.version) };
  }

  @Serves(report)
  async report(@Input() { params, query }: InputOf<typeof report>, @Res() reply: FastifyReply): Promise<void> {
    const name = excerptName(params.name, query.chapters);
    const { version } = await this.open(name);
    const written = renderReport({ name, stats: version.stats, notices: version.notices }) + citation(version);
    await asDownload(reply, `${name}-report.txt`, 'text/plain', true).send(written);
  }

  @Serves(chapters)
  async chapters(@Input() { params, query }: InputOf<typeof chapters>, @Res() reply: FastifyReply): Promise<void> {
    const [book, chosen] = await this.openWhole(params.name, query.chapters);
    await send(
      reply,
      `${params.name}-chapters`,
      query.format,
      await chaptersAnswer(book, { ...query, chapters: chosen }, tools),
    );
  }

  @Serves(text)
  async text(@Input() { params, query }: InputOf<typeof text>): Promise<AnswerOf<typeof text>> {
    const [book, chosen] = await this.openWhole(params.name, query.chapters);
    return { ...(await readPage(book, { ...query, chapters: chosen })), ...provenanceOf(book.version) };
  }

  @Serves(correctChapters)
  async correct(@Input() { params, body }: InputOf<typeof correctChapters>): Promise<OutlineReply> {
    return chaptersOf(
      new OpenBook(await this.bus.call(libraryCalls.correctOutline, { ...params, ...body }), this.blobs),
    );
  }

  @Serves(resetChapters)
  async reset(@Input() { params }: InputOf<typeof resetChapters>): Promise<OutlineReply> {
    const version = await this.bus.call(libraryCalls.correctOutline, { ...params, chapters: null });
    return chaptersOf(new OpenBook(version, this.blobs));
  }

  private async open(name: string, detail?: BookDetail): Promise<OpenBook> {
    const version = detail
      ? await this.bus.call(bookCalls.withDetail, { name, detail })
      : (await this.bus.call(bookCalls.resolve, { names: [name] })).versions[0]!;
    return new OpenBook(version, this.blobs);
  }

  /** Chapters are read in their whole book, so that positions are the book's. */
  private async openWhole(name: string, chosen: string | undefined): Promise<[OpenBook, string | undefined]> {
    const { book, chapters } = splitExcerptName(excerptName(name, chosen));
    return [await this.open(book, 'outline'), chapters && chaptersText(chapters)];
  }
}
