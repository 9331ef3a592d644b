import { Controller, Inject, Res } from '@nestjs/common';
import {
  type AnswerOf,
  type Book,
  type BookOptions,
  bookRoutes,
  bookCalls,
  type ErrorCode,
  excerptName,
  failedUpload,
  isSettled,
  provenanceOf,
  splitExcerptName,
  type InputOf,
  libraryCalls,
  MAX_ANALYSIS_BYTES,
  MAX_BOOKS_PER_PAGE,
  Problem,
  unknownBook,
  unwrap,
} from '@wordmill/contracts';
import { checkReadingOptions } from '@wordmill/formats';
import { Bus } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import { EventStreams } from '../http/event-streams';
import { Input, Serves } from '../http/serves';
import { whenOver } from '../http/when-over';
import { BookWatch } from './book-watch';
import { type Intent, Uploads } from './uploads';

const { put, upload, list, get, remove, events, analyse } = bookRoutes;

/** In their one spelling, so that `Latin1` and `windows-1252` are the same version. */
async function canonical(options: BookOptions): Promise<BookOptions> {
  const { encoding, language } = unwrap(await checkReadingOptions(options));
  return { encoding, language, boilerplate: options.boilerplate };
}

async function intentOf({ query, headers }: Pick<InputOf<typeof put>, 'query' | 'headers'>): Promise<Intent> {
  return { options: await canonical(query), onlyIfNew: headers['if-none-match']?.trim() === '*' };
}

/** The problem that failed a book's latest upload, if one did. */
function failureOf({ name, error }: Book, extra: Problem['extra'] = { book: name }): Problem | undefined {
  return error && new Problem(error.code as ErrorCode, error.detail, extra);
}

/** 200 if a wait has brought every book to its end, and otherwise 202. */
function statusAfter(wait: number | undefined, books: readonly Book[]): 200 | 202 {
  return wait !== undefined && books.every(isSettled) ? 200 : 202;
}

function whenGone(reply: FastifyReply): AbortSignal {
  const gone = new AbortController();
  whenOver(reply, () => gone.abort());
  return gone.signal;
}

export const cursorOfName = (name: string | null): string | null => name && Buffer.from(name).toString('base64url');

export function nameOfCursor(cursor: string | undefined): string | undefined {
  if (!cursor) return undefined;
  const name = Buffer.from(cursor, 'base64url').toString();
  if (Buffer.from(name).toString('base64url') === cursor && !name.includes('\0')) return name;
  throw new Problem('malformed-request', 'cursor: must be the `next` of an earlier page');
}

@Controller()
export class BooksController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Uploads) private readonly uploads: Uploads,
    @Inject(BookWatch) private readonly watch: BookWatch,
    @Inject(EventStreams) private readonly streams: EventStreams,
  ) {}

  @Serves(put)
  async put(@Input() input: InputOf<typeof put>, @Res() reply: FastifyReply): Promise<void> {
    const { wait } = input.query;
    const accepted = await this.uploads.receiveOne(reply.request, input.params.name, await intentOf(input));
    const book = await this.waitFor(accepted, wait, reply);
    const failure = wait !== undefined && failureOf(book);
    if (failure) throw failure;
    await reply.status(statusAfter(wait, [book])).send(book);
  }

  @Serves(upload)
  async upload(@Input() input: InputOf<typeof upload>, @Res() reply: FastifyReply): Promise<void> {
    const { wait } = input.query;
    const accepted = await this.uploads.receiveForm(reply.request, await intentOf(input));
    const books = (await this.watch.settled(accepted, wait ?? 0, whenGone(reply))).map((book, i) => {
      const { name } = accepted[i]!;
      // An entry tells how its file fared, whatever text the name still has.
      return book?.error ? failedUpload(name, book.error) : (book ?? failedUpload(name, unknownBook(name)));
    });
    const failure = books.every(({ error }) => error) && failureOf(books[0]!, { books });
    if (failure) throw failure;
    await reply.status(statusAfter(wait, books)).send({ books });
  }

  @Serves(list)
  async list(@Input() { query }: InputOf<typeof list>): Promise<AnswerOf<typeof list>> {
    const page = {
      prefix: query.prefix,
      where: query.where,
      after: nameOfCursor(query.cursor),
      limit: Math.min(query.limit, MAX_BOOKS_PER_PAGE),
    };
    const { books, next } = await this.bus.call(libraryCalls.list, page);
    return { books, next: cursorOfName(next) };
  }

  @Serves(get)
  async get(
    @Input() { params, query: { wait, chapters } }: InputOf<typeof get>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const name = excerptName(params.name, chapters);
    const whole = splitExcerptName(name).book;
    let book = await this.waitFor(await this.describe(whole), wait, reply);
    const failure = wait !== undefined && book.status === 'failed' && failureOf(book);
    if (failure) throw failure;
    if (name !== whole && (book.stats || wait === undefined)) {
      const [excerpt] = (await this.bus.call(bookCalls.resolve, { names: [name] })).versions;
      book = { ...book, stats: excerpt!.stats, ...provenanceOf(excerpt!) };
    }
    await reply.status(wait === undefined ? 200 : statusAfter(wait, [book])).send(book);
  }

  @Serves(remove)
  async remove(@Input() { params, query }: InputOf<typeof remove>): Promise<void> {
    await this.bus.call(libraryCalls.remove, { ...params, ...query });
  }

  @Serves(events)
  async events(@Input() { params }: InputOf<typeof events>, @Res() reply: FastifyReply): Promise<void> {
    const first = await this.describe(params.name);
    const stream = this.streams.open(reply);
    try {
      for await (const book of this.watch.follow(first, stream.closed)) {
        stream.send(book ? { data: book } : { event: 'deleted', data: params });
      }
    } finally {
      stream.end();
    }
  }

  @Serves(analyse)
  async analyse(@Input() { body: { text, ...given } }: InputOf<typeof analyse>): Promise<AnswerOf<typeof analyse>> {
    if (Buffer.byteLength(text) > MAX_ANALYSIS_BYTES) {
      throw new Problem(
        'too-large',
        `The text is over ${MAX_ANALYSIS_BYTES / 2 ** 20} MiB. Upload it as a book instead.`,
      );
    }
    const options = await canonical(given);
    return { ...(await this.bus.call(libraryCalls.analyse, { text, options })), options };
  }

  private async describe(name: string): Promise<Book> {
    const [book] = (await this.bus.call(libraryCalls.describe, { names: [name] })).books;
    if (!book) throw unknownBook(name);
    return book;
  }

  private async waitFor(book: Book, wait: number | undefined, reply: FastifyReply): Promise<Book> {
    const [latest] = await this.watch.settled([book], wait ?? 0, whenGone(reply));
    if (!latest) throw unknownBook(book.name);
    return latest;
  }
}
