import type { GameEvent, GameView } from '@wordmill/contracts';
import { Clock, ok, refuse, systemClock } from '@wordmill/kernel';
import { timeOut } from '../table/clocks';
import type { Game, Referee, Transition } from '../table/game';
import type { AnyMove, GameKind, Ruling, Viewer } from '../table/game-kind';
import { explainWord, isBotsTurn, makeBotMove, makeMove, outcomeOf } from '../table/moves';
import { createGame, type GameRequest } from '../table/seating';
import { eventOf, viewOf } from '../table/view';
import type { Shelf } from './shelf';

/** A game in memory, by the rules that a server plays by. */
export class LocalGame {
  private constructor(
    private readonly kind: GameKind,
    private readonly shelf: Shelf,
    private readonly clock: Clock,
    private readonly log: Transition[] = [],
  ) {}

  static async start(
    kind: GameKind,
    shelf: Shelf,
    request: Omit<GameRequest, 'id' | 'books'>,
    clock: Clock = systemClock,
  ): Promise<Ruling<LocalGame>> {
    const local = new LocalGame(kind, shelf, clock);
    const created = await createGame({ ...request, id: 'local', books: shelf.gameBooks }, local.referee());
    if (!created.ok) return created;
    local.log.push(created.value);
    return ok(local);
  }

  /** The whole game, secrets included. */
  get game(): Game {
    return this.log.at(-1)!.game;
  }

  view(viewer: Viewer): GameView {
    return viewOf(this.game, viewer, this.kind, this.clock.now());
  }

  /** The events after a version, each with the game as it then was. */
  events(after: number, viewer: Viewer): GameEvent[] {
    return this.log.slice(after).map(({ game, cause }) => ({
      ...eventOf(cause, game, this.game, viewer, this.kind),
      game: viewOf(game, viewer, this.kind),
    }));
  }

  /** Makes a move, and gives its outcome. */
  async move(seat: number, move: AnyMove): Promise<Ruling<object>> {
    if (this.flagHasFallen()) return refuse('game-over', 'The time ran out before that move.');
    const made = await makeMove(this.game, seat, move, this.referee());
    if (!made.ok) return made;
    this.log.push(made.value);
    return ok(outcomeOf(made.value.cause));
  }

  /** Lets a bot make one move; `false` if the turn is not a bot's. */
  async moveBot(): Promise<boolean> {
    if (!isBotsTurn(this.game, this.kind)) return false;
    if (!this.flagHasFallen()) this.log.push(await makeBotMove(this.game, this.referee()));
    return true;
  }

  explain(viewer: Viewer, word: string): ReturnType<typeof explainWord> {
    return explainWord(this.game, viewer, word, this.referee());
  }

  private flagHasFallen(): boolean {
    const late = timeOut(this.game, this.referee());
    if (late) this.log.push(late);
    return late !== undefined;
  }

  private referee(): Referee {
    const now = this.clock.now();
    return { kind: this.kind, words: this.shelf, now, playTime: now };
  }
}
