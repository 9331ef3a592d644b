import { randomUUID } from 'node:crypto';
import { Controller, Inject, Res, UseGuards } from '@nestjs/common';
import { type AnswerOf, GAME_LIMITS, gameCalls, gameRoutes, type InputOf, Problem } from '@wordmill/contracts';
import { Bus } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import type { Principal } from '../access/access';
import { Asker } from '../access/principal.guard';
import { Input, Serves } from '../http/serves';
import { GameFeeds } from './game-feeds';
import { digestOf, gameAccess, gameId, newGameId, newToken, repeatableToken, TokenGuard, tokenOf } from './tokens';

const { create, join, invite, watch, list, get, move, dryRun, history, events, rematch, remove, ladder } = gameRoutes;

@Controller()
export class GamesController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(GameFeeds) private readonly feeds: GameFeeds,
  ) {}

  @Serves(create)
  async create(@Input() { body }: InputOf<typeof create>): Promise<AnswerOf<typeof create>> {
    const secrets = Array.from({ length: GAME_LIMITS.seats }, () => ({
      token: newToken('seat'),
      invite: newToken('invite'),
    }));
    const digests = secrets.map(({ token, invite }) => ({ token: digestOf(token), invite: digestOf(invite) }));
    const spectator = newToken('watch');
    const { game } = await this.bus.call(gameCalls.create, {
      id: newGameId(),
      game: body,
      digests,
      watch: digestOf(spectator),
    });
    const seats = game.players.map(({ bot, open }, seat) => {
      const { token, invite } = secrets[seat]!;
      return bot ? {} : open ? { invite } : { token };
    });
    return { game, seats, watch: spectator };
  }

  @Serves(join)
  async join(
    @Input() { params, headers, body }: InputOf<typeof join>,
    @Asker() asker: Principal,
  ): Promise<AnswerOf<typeof join>> {
    const access = gameAccess(params.id, { role: asker.role, token: body.invite });
    const key = headers['idempotency-key'];
    const token = key === undefined ? newToken('seat') : repeatableToken('seat', body.invite, key);
    const { game } = await this.bus.call(gameCalls.join, { access, token: digestOf(token), name: body.name });
    return { game, token };
  }

  @Serves(invite)
  @UseGuards(TokenGuard)
  async invite(
    @Input() { params, body }: InputOf<typeof invite>,
    @Asker() asker: Principal,
  ): Promise<AnswerOf<typeof invite>> {
    const secret = newToken('invite');
    const request = { access: gameAccess(params.id, asker), seat: body.seat, invite: digestOf(secret) };
    return { ...(await this.bus.call(gameCalls.invite, request)), invite: secret };
  }

  @Serves(watch)
  async watch(@Input() { params }: InputOf<typeof watch>, @Asker() asker: Principal): Promise<AnswerOf<typeof watch>> {
    const token = tokenOf(asker);
    if (token === undefined)
      throw new Problem('unauthorized', 'Send a seat token or an invite as "Authorization: Bearer <token>".');
    // No header can hold a line break, so this is no `Idempotency-Key`, and the token shares nothing with a seat's.
    const spectator = token.startsWith('watch_') ? token : repeatableToken('watch', token, 'watch\n');
    await this.bus.call(gameCalls.watch, { access: gameAccess(params.id, asker), watch: digestOf(spectator) });
    return { watch: spectator };
  }

  @Serves(list)
  list(@Input() { query }: InputOf<typeof list>): Promise<AnswerOf<typeof list>> {
    return this.bus.call(gameCalls.list, query);
  }

  @Serves(get)
  async get(@Input() { params }: InputOf<typeof get>, @Asker() asker: Principal): Promise<AnswerOf<typeof get>> {
    return (await this.bus.call(gameCalls.get, { access: gameAccess(params.id, asker) })).game;
  }

  @Serves(move)
  @UseGuards(TokenGuard)
  move(
    @Input() { params, headers, body }: InputOf<typeof move>,
    @Asker() asker: Principal,
  ): Promise<AnswerOf<typeof move>> {
    const key = digestOf(headers['idempotency-key'] ?? randomUUID());
    const call = body.type === 'challenge' ? gameCalls.challenge : gameCalls.move;
    return this.bus.call(call, { access: gameAccess(params.id, asker), move: body, key });
  }

  @Serves(dryRun)
  @UseGuards(TokenGuard)
  dryRun(
    @Input() { params, body }: InputOf<typeof dryRun>,
    @Asker() asker: Principal,
  ): Promise<AnswerOf<typeof dryRun>> {
    return this.bus.call(gameCalls.dryRun, { access: gameAccess(params.id, asker), move: body });
  }

  @Serves(history)
  async history(
    @Input() { params, query }: InputOf<typeof history>,
    @Asker() asker: Principal,
  ): Promise<AnswerOf<typeof history>> {
    const access = gameAccess(params.id, asker);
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
    return this.feeds.follow(gameAccess(params.id, reply.request.principal!), headers['last-event-id'], reply);
  }

  @Serves(rematch)
  async rematch(
    @Input() { params }: InputOf<typeof rematch>,
    @Asker() asker: Principal,
  ): Promise<AnswerOf<typeof rematch>> {
    const { game } = await this.bus.call(gameCalls.rematch, {
      access: gameAccess(params.id, asker),
      id: newGameId(),
    });
    return { game, token: asker.token! };
  }

  @Serves(remove)
  async remove(@Input() { params }: InputOf<typeof remove>): Promise<void> {
    await this.bus.call(gameCalls.remove, { id: gameId(params.id) });
  }

  @Serves(ladder)
  ladder(@Input() { query: { all, limit, ...question } }: InputOf<typeof ladder>): Promise<AnswerOf<typeof ladder>> {
    return this.bus.call(gameCalls.solveLadder, { ...question, list: all ? limit : undefined });
  }
}
