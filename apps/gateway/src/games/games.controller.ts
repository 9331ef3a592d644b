import { randomUUID } from 'node:crypto';
import { Controller, Inject, Req, Res, UseGuards } from '@nestjs/common';
import { type AnswerOf, GAME_LIMITS, type GameAccess, gameCalls, gameRoutes, type InputOf } from '@wordmill/contracts';
import { Bus } from '@wordmill/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Access } from '../http/access';
import { Input, Serves } from '../http/serves';
import { gameAccess, gameId } from './game-access';
import { GameFeeds } from './game-feeds';
import { TokenGuard } from './token-guard';
import { digestOf, newGameId, newToken, repeatableToken } from './tokens';

const { create, join, get, move, dryRun, history, events, rematch, remove, ladder } = gameRoutes;

@Controller()
export class GamesController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Access) private readonly access: Access,
    @Inject(GameFeeds) private readonly feeds: GameFeeds,
  ) {}

  @Serves(create)
  async create(@Input() { body }: InputOf<typeof create>): Promise<AnswerOf<typeof create>> {
    const secrets = Array.from({ length: GAME_LIMITS.seats }, () => ({
      token: newToken('seat'),
      invite: newToken('invite'),
    }));
    const digests = secrets.map(({ token, invite }) => ({ token: digestOf(token), invite: digestOf(invite) }));
    const watch = newToken('watch');
    const { game } = await this.bus.call(gameCalls.create, {
      id: newGameId(),
      game: body,
      digests,
      watch: digestOf(watch),
    });
    const seats = game.players.map(({ bot, open }, seat) => {
      const { token, invite } = secrets[seat]!;
      return bot ? {} : open ? { invite } : { token };
    });
    return { game, seats, watch };
  }

  @Serves(join)
  async join(
    @Input() { params, headers, body }: InputOf<typeof join>,
    @Req() request: FastifyRequest,
  ): Promise<AnswerOf<typeof join>> {
    const access = gameAccess(params.id, { ...this.access.callerOf(request), bearer: body.invite, isKey: false });
    const key = headers['idempotency-key'];
    const token = key === undefined ? newToken('seat') : repeatableToken(body.invite, key);
    const { game } = await this.bus.call(gameCalls.join, { access, token: digestOf(token), name: body.name });
    return { game, token };
  }

  @Serves(get)
  async get(@Input() { params }: InputOf<typeof get>, @Req() request: FastifyRequest): Promise<AnswerOf<typeof get>> {
    return (await this.bus.call(gameCalls.get, { access: this.accessTo(params.id, request) })).game;
  }

  @Serves(move)
  @UseGuards(TokenGuard)
  move(
    @Input() { params, headers, body }: InputOf<typeof move>,
    @Req() request: FastifyRequest,
  ): Promise<AnswerOf<typeof move>> {
    const key = digestOf(headers['idempotency-key'] ?? randomUUID());
    const call = body.type === 'challenge' ? gameCalls.challenge : gameCalls.move;
    return this.bus.call(call, { access: this.accessTo(params.id, request), move: body, key });
  }

  @Serves(dryRun)
  @UseGuards(TokenGuard)
  dryRun(
    @Input() { params, body }: InputOf<typeof dryRun>,
    @Req() request: FastifyRequest,
  ): Promise<AnswerOf<typeof dryRun>> {
    return this.bus.call(gameCalls.dryRun, { access: this.accessTo(params.id, request), move: body });
  }

  @Serves(history)
  async history(
    @Input() { params, query }: InputOf<typeof history>,
    @Req() request: FastifyRequest,
  ): Promise<AnswerOf<typeof history>> {
    const access = this.accessTo(params.id, request);
    const page = await this.bus.call(gameCalls.events, {
      access,
      after: query.cursor,
      limit: query.limit,
      withGames: false,
    });
    const found = page.events.filter(({ version }) => version > query.cursor);
    const last = found.at(-1)?.version ?? page.version;
    return { events: found, next: last < page.version ? String(last) : null };
  }

  @Serves(events)
  events(@Input() { params, headers }: InputOf<typeof events>, @Res() reply: FastifyReply): Promise<void> {
    return this.feeds.follow(this.accessTo(params.id, reply.request), headers['last-event-id'], reply);
  }

  @Serves(rematch)
  async rematch(
    @Input() { params }: InputOf<typeof rematch>,
    @Req() request: FastifyRequest,
  ): Promise<AnswerOf<typeof rematch>> {
    const { game } = await this.bus.call(gameCalls.rematch, {
      access: this.accessTo(params.id, request),
      id: newGameId(),
    });
    return { game, token: this.access.callerOf(request).bearer! };
  }

  @Serves(remove)
  async remove(@Input() { params }: InputOf<typeof remove>): Promise<void> {
    await this.bus.call(gameCalls.remove, { id: gameId(params.id) });
  }

  @Serves(ladder)
  ladder(@Input() { query: { all, limit, ...question } }: InputOf<typeof ladder>): Promise<AnswerOf<typeof ladder>> {
    return this.bus.call(gameCalls.solveLadder, { ...question, list: all ? limit : undefined });
  }

  private accessTo(id: string, request: FastifyRequest): GameAccess {
    return gameAccess(id, this.access.callerOf(request));
  }
}
