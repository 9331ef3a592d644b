import { Controller, Inject } from '@nestjs/common';
import { gameCalls, type ReplyOf, type RequestOf } from '@wordmill/contracts';
import { Answers, type CallContext } from '@wordmill/platform';
import { Expiry } from './expiry';
import { GameStore } from './game-store';
import { Games } from './games';
import { Moves } from './moves';
import { Puzzles } from './puzzles';
import { Seating } from './seating';

const { create, join, get, move, challenge, dryRun, rematch, remove, events, versions, solveLadder } = gameCalls;

@Controller()
export class GamesController {
  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(Seating) private readonly seating: Seating,
    @Inject(Moves) private readonly moves: Moves,
    @Inject(GameStore) private readonly store: GameStore,
    @Inject(Expiry) private readonly expiry: Expiry,
    @Inject(Puzzles) private readonly puzzles: Puzzles,
  ) {}

  @Answers(create)
  async create(request: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    return { game: await this.seating.create(request) };
  }

  @Answers(join)
  async join(request: RequestOf<typeof join>): Promise<ReplyOf<typeof join>> {
    return { game: await this.seating.join(request) };
  }

  @Answers(rematch)
  async rematch(request: RequestOf<typeof rematch>): Promise<ReplyOf<typeof rematch>> {
    return { game: await this.seating.rematch(request) };
  }

  @Answers(get)
  async get({ access }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    return { game: await this.games.view(access) };
  }

  @Answers(move)
  move(request: RequestOf<typeof move>, { deadline }: CallContext): Promise<ReplyOf<typeof move>> {
    return this.moves.make(request, deadline);
  }

  @Answers(challenge)
  challenge(request: RequestOf<typeof challenge>, { deadline }: CallContext): Promise<ReplyOf<typeof challenge>> {
    return this.moves.make(request, deadline);
  }

  @Answers(dryRun)
  async dryRun(request: RequestOf<typeof dryRun>): Promise<ReplyOf<typeof dryRun>> {
    return { outcome: await this.moves.dryRun(request) };
  }

  @Answers(events)
  events(request: RequestOf<typeof events>): Promise<ReplyOf<typeof events>> {
    return this.games.events(request);
  }

  @Answers(versions)
  async versions({ ids }: RequestOf<typeof versions>): Promise<ReplyOf<typeof versions>> {
    return { versions: await this.store.versions(ids) };
  }

  @Answers(remove)
  async remove({ id }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    await this.expiry.remove(id);
    return {};
  }

  @Answers(solveLadder)
  solveLadder(request: RequestOf<typeof solveLadder>): Promise<ReplyOf<typeof solveLadder>> {
    return this.puzzles.solveLadder(request);
  }
}
