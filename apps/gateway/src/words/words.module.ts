import { randomUUID } from 'node:crypto';
import { Controller, Inject, Module, Res } from '@nestjs/common';
import { exportList } from '@wordmill/classroom';
import {
  type AnswerOf,
  earlierChapters,
  excerptName,
  type InputOf,
  listCalls,
  listRoutes as lists,
  sheetRoute,
  splitExcerptName,
  wordCalls,
  wordRoutes as words,
} from '@wordmill/contracts';
import { Bus } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import { asDownload } from '../http/download';
import { Input, Serves } from '../http/serves';
import { Inquiries, type Inquiry } from '../research/inquiries';
import { ResearchModule } from '../research/research.module';
import { WordLists } from './word-lists';

/** A page to print is a document of its own: it runs nothing and fetches nothing. */
const PAPER_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";

@Controller()
class WordsController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Inquiries) private readonly inquiries: Inquiries,
  ) {}

  @Serves(words.meaning)
  meaning(@Input() { params, query }: InputOf<typeof words.meaning>): Promise<AnswerOf<typeof words.meaning>> {
    return this.bus.call(wordCalls.meaning, { ...params, ...query });
  }

  @Serves(words.names)
  names(@Input() { params, query }: InputOf<typeof words.names>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'names', ...query, books: [params.name] }, reply);
  }

  @Serves(words.vocabulary)
  vocabulary(@Input() { params, query }: InputOf<typeof words.vocabulary>, @Res() reply: FastifyReply): Promise<void> {
    const against = query.new ? earlierChapters(excerptName(params.name, query.chapters)) : undefined;
    return this.inquiries.answer({ kind: 'vocabulary', ...query, against, books: [params.name] }, reply);
  }

  @Serves(sheetRoute)
  async sheet(@Input() input: InputOf<typeof sheetRoute>, @Res() reply: FastifyReply): Promise<void> {
    reply.header('content-security-policy', PAPER_POLICY);
    const download = { extension: 'html', type: 'text/html', inline: true };
    return this.inquiries.answer(await this.sheetInquiry(input, 'html'), reply, download);
  }

  @Serves(words.sheetData)
  async sheetData(@Input() input: InputOf<typeof words.sheetData>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer(await this.sheetInquiry(input, 'json'), reply);
  }

  private async sheetInquiry(
    { params: { name }, query: { listId, ...query } }: Pick<InputOf<typeof sheetRoute>, 'params' | 'query'>,
    format: 'html' | 'json',
  ): Promise<Inquiry> {
    if (listId === undefined) return { kind: 'sheet', format, ...query, books: [name] };
    const { title, book, entries } = await this.bus.call(listCalls.get, { id: listId });
    // Unless others are asked for, the chapters are the list's own.
    const source = query.chapters === undefined && splitExcerptName(book).book === name ? book : name;
    return { kind: 'sheet', format, ...query, title: query.title ?? title, entries, books: [source] };
  }
}

function sendFile({ name, type, text }: ReturnType<typeof exportList>, reply: FastifyReply): FastifyReply {
  return asDownload(reply.header('content-security-policy', PAPER_POLICY), name, type, type === 'text/html').send(text);
}

@Controller()
class ListsController {
  constructor(@Inject(Bus) private readonly bus: Bus) {}

  @Serves(lists.create)
  create(@Input() { body }: InputOf<typeof lists.create>): Promise<AnswerOf<typeof lists.create>> {
    return this.bus.call(listCalls.save, { id: randomUUID().replaceAll('-', ''), list: body, isNew: true });
  }

  @Serves(lists.all)
  all(@Input() { query }: InputOf<typeof lists.all>): Promise<AnswerOf<typeof lists.all>> {
    return this.bus.call(listCalls.all, query);
  }

  @Serves(lists.get)
  get(@Input() { params }: InputOf<typeof lists.get>): Promise<AnswerOf<typeof lists.get>> {
    return this.bus.call(listCalls.get, params);
  }

  @Serves(lists.replace)
  replace(@Input() { params, body }: InputOf<typeof lists.replace>): Promise<AnswerOf<typeof lists.replace>> {
    return this.bus.call(listCalls.save, { ...params, list: body, isNew: false });
  }

  @Serves(lists.remove)
  async remove(@Input() { params }: InputOf<typeof lists.remove>): Promise<void> {
    await this.bus.call(listCalls.remove, params);
  }

  @Serves(lists.export)
  async export(@Input() { params, query }: InputOf<typeof lists.export>, @Res() reply: FastifyReply): Promise<void> {
    await sendFile(exportList(await this.bus.call(listCalls.get, params), query.format), reply);
  }

  @Serves(lists.exportDraft)
  async exportDraft(
    @Input() { body, query }: InputOf<typeof lists.exportDraft>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await sendFile(exportList(body, query.format), reply);
  }
}

@Module({
  imports: [ResearchModule],
  controllers: [WordsController, ListsController],
  providers: [WordLists],
  exports: [WordLists],
})
export class WordsModule {}
