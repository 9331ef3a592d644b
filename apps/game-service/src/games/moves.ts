import { Inject, Injectable } from '@nestjs/common';
import { type gameCalls, type GameOutcome, Problem, type ReplyOf, type RequestOf, unwrap } from '@wordmill/contracts';
import { dryRun, gameAt, makeMove, outcomeOf, viewOf } from '@wordmill/games';
import { Clock } from '@wordmill/kernel';
import { retryWhileStale, unavailable } from '@wordmill/platform';
import { BotTurns } from './bot-turns';
import { GameStore } from './game-store';
import { Games, type OpenGame } from './games';

type MoveReply = ReplyOf<typeof gameCalls.move>;

/** 120 bits of a key's digest tell one seat's keys apart, and keep the record small. */
const RECEIPT_LENGTH = 20;

/** Players' moves: load, apply the rule, and save by compare-and-set together with the idempotency key. */
@Injectable()
export class Moves {
  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(GameStore) private readonly store: GameStore,
    @Inject(BotTurns) private readonly bots: BotTurns,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  make({ access, move, key }: RequestOf<typeof gameCalls.move>, deadline: number): Promise<MoveReply> {
    const sent = JSON.stringify(move);
    return retryWhileStale(async () => {
      const open = await this.games.openSeat(access);
      const { locks, receipts, revision, seat, kind } = open;
      const receipt = `${seat}:${key.slice(0, RECEIPT_LENGTH)}`;
      const made = receipts[receipt];
      if (made !== undefined) return this.answerAgain(open, made, sent);

      const { game, cause } = unwrap(await makeMove(open.game, seat, move, this.games.refereeOf(open.game)));
      // The player has been told that the move failed, so it must not land now.
      if (this.clock.now() > deadline) throw unavailable('game-service', 'took too long over the move');
      const record = { game, locks, receipts: { ...receipts, [receipt]: game.version } };
      if (!(await this.store.save({ record, cause, revision, sent }))) return 'stale';
      this.bots.notice(game);
      return { game: viewOf(game, seat, kind), outcome: outcomeOf(cause) };
    });
  }

  async dryRun({ access, move }: RequestOf<typeof gameCalls.dryRun>): Promise<GameOutcome> {
    const { game, seat } = await this.games.openSeat(access);
    return unwrap(await dryRun(game, seat, move, this.games.refereeOf(game))) as GameOutcome;
  }

  private async answerAgain(
    { game, seat, kind }: OpenGame,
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
