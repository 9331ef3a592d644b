import { Controller, Inject } from '@nestjs/common';
import { gameCalls, type ReplyOf, type RequestOf, unwrap } from '@wordmill/contracts';
import { findLadder } from '@wordmill/games';
import { Answers, type CallContext } from '@wordmill/platform';
import { Expiry } from './expiry';
import { GameBooks } from './game-books';
import { GameStore } from './game-store';
import { GameWords } from './game-words';
import { Games } from './games';
import { Moves } from './moves';
import { PuzzleThreads } from './puzzle-threads';
import { Seating } from './seating';

const {
  create,
  join,
  invite,
  watch,
  list,
  get,
  move,
  challenge,
  dryRun,
  rematch,
  remove,
  events,
  versions,
  solveLadder,
} = gameCalls;

@Controller()
export class GamesController {
  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(Seating) private readonly seating: Seating,
    @Inject(Moves) private readonly moves: Moves,
    @Inject(GameStore) private readonly store: GameStore,
    @Inject(Expiry) private readonly expiry: Expiry,
    @Inject(PuzzleThreads) private readonly puzzles: PuzzleThreads,
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(GameWords) private readonly words: GameWords,
  ) {}

  @Answers(create)
  async create(request: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    return { game: await this.seating.create(request) };
  }

  @Answers(join)
  async join(request: RequestOf<typeof join>): Promise<ReplyOf<typeof join>> {
    return { game: await this.seating.join(request) };
  }

  @Answers(invite)
  async invite(request: RequestOf<typeof invite>): Promise<ReplyOf<typeof invite>> {
    return { game: await this.seating.invite(request) };
  }

  @Answers(watch)
  async watch(request: RequestOf<typeof watch>): Promise<ReplyOf<typeof watch>> {
    await this.seating.watch(request);
    return {};
  }

  @Answers(list)
  list(request: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    return this.games.list(request);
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
  async solveLadder(
    { books: names, words: which, ...question }: RequestOf<typeof solveLadder>,
    { signal }: CallContext,
  ): Promise<ReplyOf<typeof solveLadder>> {
    const source = { books: await this.books.resolve(names), fair: which === 'fair' };
    return unwrap(await findLadder(question, { ...source, words: this.words, ask: this.puzzles.askFor(signal) }));
  }
}
