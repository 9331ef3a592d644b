import { dailyResult, type GameEvent, type GameMove, type GameView } from '@wordmill/contracts';
import { ok, type Result } from '@wordmill/kernel';
import { colour } from '../terminal/colour';
import type { Prompt } from '../terminal/prompt';
import { type GameConsole, nameOf, scoresOf } from './game-console';
import type { Table } from './table';

const FRAME_HELP = '/resign gives the game up, /quit or Ctrl-D leaves it, and /help shows this.';
const CLEAR_SCREEN = '\x1b[2J\x1b[3J\x1b[H';

function endingOf(game: GameView): string {
  if (game.calledOff) return 'The game was called off before it began.';
  const verdict = game.winner === null ? 'The game ends with no winner.' : `${nameOf(game, game.winner)} wins!`;
  const reason = game.ending === 'scoreless' ? 'Six turns in a row have scored nothing. ' : '';
  return `${reason}${colour.bold(verdict)} ${scoresOf(game)}.`;
}

/** Plays one game at the terminal, until it ends or the player leaves. */
export class PlayLoop {
  /** The seat that has the keyboard, whose eyes the events are told to. */
  private seat: number | null;
  private readonly shown = new Map<number, GameView>();
  /** The seat elsewhere that is being waited for, once that has been said. */
  private awaited: number | undefined;

  constructor(
    private readonly table: Table,
    private readonly game: GameConsole,
    private readonly prompt: Prompt,
    /** Events go to standard output as JSON lines, and what is said to the player goes to standard error. */
    private readonly json: boolean,
  ) {
    this.seat = table.seats[0] ?? null;
  }

  async run(): Promise<void> {
    let view = await this.table.view(this.seat);
    if (this.json) console.log(JSON.stringify({ version: view.version, game: view }));
    for (const notice of view.notices) console.error(`Note: ${notice}`);
    if (view.status !== 'over' && this.seat !== null) this.say(colour.dim(`${this.game.help}\n${FRAME_HELP}`));
    // Said now as well as on leaving, since Ctrl-C or a closed window would take the seat's token with it.
    if (view.status !== 'over' && this.seat !== null) this.sayWayBack();
    if (view.status === 'waiting') this.say('Waiting for the open seats to be taken.');

    while (view.status !== 'over') {
      const isOurs = view.status === 'playing' && this.table.seats.includes(view.turn);
      if (isOurs && !(await this.takeTurn(view))) {
        this.sayWayBack();
        return;
      }
      const events = await (isOurs ? this.table.eventsAfter(view.version, this.seat) : this.waitForOthers(view));
      if (!events) {
        this.sayWayBack();
        return;
      }
      for (const event of events) {
        view = event.game!;
        if (this.json) console.log(JSON.stringify(event));
        this.report(event, view);
      }
    }
    this.say(view.calledOff ? endingOf(view) : (this.game.ending?.(view) ?? endingOf(view)));
    if (view.daily !== undefined && view.kind !== 'scrabble') this.say(`\n${dailyResult(view)}`);
  }

  /** Asks until a move is made or the game moves on without it; `false` if the player leaves. */
  private async takeTurn(before: GameView): Promise<boolean> {
    const { turn, version } = before;
    const name = nameOf(before, turn);
    if (turn !== this.seat && !(await this.handOver(name, this.shown.get(turn)?.version ?? 1, version))) return false;
    [this.seat, this.awaited] = [turn, undefined];
    const view = await this.table.view(turn);
    if (view.version > version) return true;
    this.say(this.game.show(view, this.shown.get(turn)));
    this.shown.set(turn, view);

    for (;;) {
      const line = await this.prompt.ask(`${name}> `);
      const wish = await this.interpret(line, view);
      if (wish === 'leave') return false;
      if (wish === 'nothing') continue;
      const made = wish.ok ? await this.table.move(turn, wish.value) : wish;
      if (made.ok) return true;
      this.say(colour.red(made.error.detail));
      if ((await this.table.view(turn)).version > version) return true;
    }
  }

  /** What a line asks for. Help and questions about the game are answered here, and leave nothing to do. */
  private async interpret(line: string | undefined, view: GameView): Promise<Result<GameMove> | 'leave' | 'nothing'> {
    if (line === undefined) return 'leave';
    if (line === '') return 'nothing';
    const command = this.game.isWord?.(line, view) ? undefined : line.toLowerCase().replace(/^\//, '');
    if (command === 'quit' || command === 'exit') return 'leave';
    if (command === 'resign') return ok({ type: 'resign' });
    const answer =
      command === 'help' ? `${this.game.help}\n${FRAME_HELP}` : await this.game.answer?.(line, view, this.table);
    if (answer === undefined) return this.game.read(line, view);
    this.say(answer);
    return 'nothing';
  }

  /** The next events, or nothing if the player leaves first. A person may take days, so the keyboard stays alive. */
  private async waitForOthers(view: GameView): Promise<GameEvent[] | undefined> {
    const [name, { bot }] = [nameOf(view, view.turn), view.players[view.turn]!];
    const isForPerson = view.status === 'waiting' || !bot;
    if (view.status === 'playing' && !bot && this.awaited !== view.turn) {
      this.say(this.game.showWaiting?.(view) ?? '');
      this.say(`Waiting for ${name}.`);
    }
    if (view.status === 'playing') this.awaited = view.turn;

    const done = new AbortController();
    const events = this.table.eventsAfter(view.version, this.seat, done.signal);
    // Piped lines are the moves of turns to come.
    if (!isForPerson || !this.prompt.isTyped) return events;
    return Promise.race([events, this.listenOutOfTurn(view, done.signal)]).finally(() => done.abort());
  }

  /** Takes what can be done out of turn, until the player leaves. A move is turned down, not kept for later. */
  private async listenOutOfTurn(view: GameView, signal: AbortSignal): Promise<undefined> {
    for (;;) {
      const wish = await this.interpret(await this.prompt.ask('', signal), view);
      if (wish === 'leave') return undefined;
      if (wish === 'nothing') continue;
      if (this.seat === null || !wish.ok || wish.value.type !== 'resign') {
        this.say(colour.red(this.seat === null ? 'You are only watching.' : 'It is not your turn.'));
        continue;
      }
      const made = await this.table.move(this.seat, wish.value);
      if (!made.ok) this.say(colour.red(made.error.detail));
    }
  }

  /** Hides the last player's view, and tells again, as to a spectator, what has happened since the next one's turn. */
  private async handOver(name: string, since: number, now: number): Promise<boolean> {
    if (!this.game.hasSecrets || !process.stdin.isTTY || !process.stdout.isTTY) return true;
    process.stdout.write(CLEAR_SCREEN);
    for (let told = since; told < now;) {
      for (const event of await this.table.eventsAfter(told, null)) {
        this.report(event, event.game!);
        told = event.version;
      }
    }
    return (await this.prompt.ask(`Press Enter when ${name} has the keyboard.`)) !== undefined;
  }

  private report(event: GameEvent, view: GameView): void {
    const { type, seat = 0 } = event;
    if (type === 'moved') this.say(this.game.report({ ...event, seat }, view));
    if (type === 'joined') this.say(`${nameOf(view, seat)} has joined.`);
    if (type === 'resigned') this.say(`${nameOf(view, seat)} resigns.`);
    if (type === 'timed-out') this.say(`${nameOf(view, seat)} runs out of time.`);
  }

  private sayWayBack(): void {
    if (this.table.wayBack) console.error(this.table.wayBack);
  }

  private say(text: string): void {
    if (text !== '') (this.json ? console.error : console.log)(text);
  }
}
