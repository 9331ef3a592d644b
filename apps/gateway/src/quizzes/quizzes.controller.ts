import { Controller, Inject, Module, Res, UseGuards } from '@nestjs/common';
import { resultsCsv, typedCode } from '@wordmill/classroom';
import {
  type AnswerOf,
  type InputOf,
  type QuizAccess,
  quizCalls as calls,
  type QuizPlan,
  quizRoutes as routes,
  type RequestOf,
} from '@wordmill/contracts';
import { Bus } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import type { Principal } from '../access/access';
import { Asker } from '../access/principal.guard';
import { digestOf, gameAccess, newGameId, newToken, repeatableToken, TokenGuard } from '../games/tokens';
import { asDownload } from '../http/download';
import { Input, Serves } from '../http/serves';
import { WordLists } from '../words/word-lists';
import { WordsModule } from '../words/words.module';
import { QuizFeeds } from './quiz-feeds';

type In<Name extends keyof typeof routes> = InputOf<(typeof routes)[Name]>;
type Out<Name extends keyof typeof routes> = Promise<AnswerOf<(typeof routes)[Name]>>;

/** How many of a book's words are fetched beside those asked about, to be wrong choices. */
const OTHER_WORDS = 60;

function accessOf(id: string, asker: Principal): QuizAccess {
  return { id, digest: gameAccess(id, asker).digest };
}

@Controller()
class QuizzesController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(QuizFeeds) private readonly feeds: QuizFeeds,
    @Inject(WordLists) private readonly lists: WordLists,
  ) {}

  @Serves(routes.create)
  async create(@Input() { body }: In<'create'>, @Res({ passthrough: true }) reply: FastifyReply): Out<'create'> {
    const [host, sources] = [newToken('host'), await this.sourcesOf(body, reply)];
    const quiz = await this.bus.call(calls.create, { id: newGameId(), host: digestOf(host), plan: body, sources });
    return { quiz: { ...quiz, code: quiz.code! }, host };
  }

  @Serves(routes.join)
  async join(@Input() { body, headers }: In<'join'>): Out<'join'> {
    const key = headers['idempotency-key'];
    const token = key === undefined ? newToken('pupil') : repeatableToken('pupil', typedCode(body.code), key);
    return { quiz: await this.bus.call(calls.join, { ...body, digest: digestOf(token) }), token };
  }

  @Serves(routes.get)
  get(@Input() { params }: In<'get'>, @Asker() asker: Principal): Out<'get'> {
    return this.bus.call(calls.get, accessOf(params.id, asker));
  }

  @Serves(routes.events)
  events(@Input() { params }: In<'events'>, @Asker() asker: Principal, @Res() reply: FastifyReply): Promise<void> {
    return this.feeds.follow(accessOf(params.id, asker), reply);
  }

  @Serves(routes.next)
  next(@Input() { params, query }: In<'next'>, @Asker() asker: Principal): Out<'next'> {
    return this.bus.call(calls.next, { ...accessOf(params.id, asker), ...query });
  }

  @Serves(routes.answer)
  @UseGuards(TokenGuard)
  answer(@Input() { params, body }: In<'answer'>, @Asker() asker: Principal): Out<'answer'> {
    return this.bus.call(calls.answer, { ...accessOf(params.id, asker), ...body });
  }

  @Serves(routes.results)
  async results(
    @Input() { params, query }: In<'results'>,
    @Asker() asker: Principal,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Awaited<Out<'results'>> | string> {
    const results = await this.bus.call(calls.results, accessOf(params.id, asker));
    if (query.format === 'json') return results;
    void asDownload(reply, 'quiz-results.csv', 'text/csv');
    return resultsCsv(results);
  }

  @Serves(routes.close)
  @UseGuards(TokenGuard)
  close(@Input() { params, body }: In<'close'>, @Asker() asker: Principal): Out<'close'> {
    return this.bus.call(calls.close, { ...accessOf(params.id, asker), ...body });
  }

  @Serves(routes.rename)
  @UseGuards(TokenGuard)
  rename(@Input() { params, body }: In<'rename'>, @Asker() asker: Principal): Out<'rename'> {
    return this.bus.call(calls.player, { ...accessOf(params.id, asker), player: params.player, ...body });
  }

  @Serves(routes.dismiss)
  dismiss(@Input() { params }: In<'dismiss'>, @Asker() asker: Principal): Out<'dismiss'> {
    return this.bus.call(calls.player, { ...accessOf(params.id, asker), player: params.player });
  }

  @Serves(routes.remove)
  async remove(@Input() { params }: In<'remove'>, @Asker() asker: Principal): Promise<void> {
    const access = accessOf(params.id, asker);
    await this.bus.call(calls.remove, { ...access, isOwner: asker.role === 'owner' && access.digest === null });
  }

  private async sourcesOf(
    { listId, books = [], list }: QuizPlan,
    reply: FastifyReply,
  ): Promise<RequestOf<typeof calls.create>['sources']> {
    if (listId !== undefined) return [{ ...(await this.lists.entries({ listId }, reply)), others: [] }];
    const sourceOf = async (book: string): Promise<RequestOf<typeof calls.create>['sources'][number]> => {
      const taught = await this.lists.entries({ book, limit: OTHER_WORDS }, reply);
      if (list) return { ...(await this.lists.entries({ book, list }, reply)), others: taught.entries };
      if (taught.entries.length === OTHER_WORDS) return { ...taught, others: [] };
      // A short or simple text has few rare words, so its everyday ones follow them.
      const plain = await this.lists.entries({ book, minBand: 1, maxBand: 2, limit: OTHER_WORDS }, reply);
      return { ...taught, entries: [...taught.entries, ...plain.entries], others: [] };
    };
    return Promise.all(books.map(sourceOf));
  }
}

@Module({ imports: [WordsModule], controllers: [QuizzesController], providers: [QuizFeeds] })
export class QuizzesModule {}
