import { Inject, Injectable } from '@nestjs/common';
import { type gameCalls, type GameOutcome, Problem, type ReplyOf, type RequestOf, unwrap } from '@wordmill/contracts';
import { dryRun, gameAt, makeMove, outcomeOf, viewOf } from '@wordmill/games';
import { Clock } from '@wordmill/kernel';
import { retryWhileStale, unavailable } from '@wordmill/platform';
import { GameStore } from './game-store';
import { Games, type OpenGame } from './games';

type MoveReply = ReplyOf<typeof gameCalls.move>;

/** 120 bits of a key's digest tell one seat's keys apart, and keep the record small. */
const RECEIPT_LENGTH = 20;

/** Players' moves: load, apply the rule, and save by compare-and-set together with the idempotency key. */
@Injectable()
export class Moves {
  /** For each game with moves under way here, the end of the last of them. */
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(GameStore) private readonly store: GameStore,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  /** One game's moves are made in the order that they came: racing, all but one would do their work for nothing. */
  async make(request: RequestOf<typeof gameCalls.move>, deadline: number): Promise<MoveReply> {
    const { id } = request.access;
    const before = this.queues.get(id) ?? Promise.resolve();
    const made = before.then(() => retryWhileStale(() => this.attempt(request, deadline)));
    const done = made.catch(() => undefined);
    this.queues.set(id, done);
    await done;
    if (this.queues.get(id) === done) this.queues.delete(id);
    return made;
  }

  async dryRun({ access, move }: RequestOf<typeof gameCalls.dryRun>): Promise<GameOutcome> {
    const { game, seat, referee } = await this.games.openSeat(access);
    return unwrap(await dryRun(game, seat, move, referee)) as GameOutcome;
  }

  private async attempt(
    { access, move, key }: RequestOf<typeof gameCalls.move>,
    deadline: number,
  ): Promise<MoveReply | 'stale'> {
    const open = await this.games.openSeat(access);
    const { record: before, revision, seat, referee } = open;
    const [sent, receipt] = [JSON.stringify(move), `${seat}:${key.slice(0, RECEIPT_LENGTH)}`];
    const made = before.receipts[receipt];
    if (made !== undefined) return this.answerAgain(open, made, sent);

    const { game, cause } = unwrap(await makeMove(open.game, seat, move, referee));
    // The player has been told that the move failed, so it must not land now.
    if (this.clock.now() > deadline) throw unavailable('game-service', 'took too long over the move');
    const record = { ...before, game, receipts: { ...before.receipts, [receipt]: game.version } };
    if (!(await this.store.save({ record, cause, revision, sent }))) return 'stale';
    return { game: viewOf(game, seat, referee.kind), outcome: outcomeOf(cause) };
  }

  private async answerAgain(
    { game, seat, referee: { kind } }: OpenGame,
    version: number,
    sent: string,
  ): Promise<MoveReply | 'stale'> {
    const [entry] = await this.store.log(game, version - 1, 1);
    if (!entry) return 'stale';
    if (entry.sent !== sent)
      throw new Problem('idempotency-key-reused', 'This Idempotency-Key was used for another move.');
    return { game: viewOf(gameAt(entry.snapshot, game, kind), seat, kind), outcome: outcomeOf(entry.cause) };
  }
}
