import type { GameEvent, GameMove, GameView } from '@wordmill/contracts';
import { ok, type Result } from '@wordmill/kernel';
import { colour } from '../terminal/colour';
import type { Prompt } from '../terminal/prompt';
import type { GameConsole } from './game-console';
import type { Table } from './table';

const FRAME_HELP = '/resign   give the game up\n/quit     leave (so does Ctrl-D)\n/help     show this';
const CLEAR_SCREEN = '\x1b[2J\x1b[3J\x1b[H';

function endingOf({ players, winner }: GameView): string {
  const scores = players.map(({ name, score }) => `${name} ${score}`).join(', ');
  return `${colour.bold(winner === null ? 'The game ends with no winner.' : `${players[winner]!.name} wins!`)} ${scores}.`;
}

/** Plays one game at the terminal, until it ends or the player leaves. */
export class PlayLoop {
  /** The seat that has the keyboard, whose eyes the events are told to. */
  private seat: number | null;
  private readonly shown = new Map<number, GameView>();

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
    if (view.status === 'waiting') this.say('Waiting for the open seats to be taken.');

    while (view.status !== 'over') {
      const isOurs = view.status === 'playing' && this.table.seats.includes(view.turn);
      if (isOurs && !(await this.takeTurn(view))) {
        if (this.table.wayBack) console.error(this.table.wayBack);
        return;
      }
      for (const event of await this.table.eventsAfter(view.version, this.seat)) {
        view = event.game!;
        if (this.json) console.log(JSON.stringify(event));
        this.report(event, view);
      }
    }
    this.say(this.game.ending?.(view) ?? endingOf(view));
  }

  /** Asks until a move is made or the game moves on without it; `false` if the player leaves. */
  private async takeTurn({ turn, players, version }: GameView): Promise<boolean> {
    const { name } = players[turn]!;
    if (turn !== this.seat && !(await this.handOver(name, this.shown.get(turn)?.version ?? 1, version))) return false;
    this.seat = turn;
    const view = await this.table.view(turn);
    if (view.version > version) return true;
    this.say(this.game.show(view, this.shown.get(turn)));
    this.shown.set(turn, view);

    for (;;) {
      const line = await this.prompt.ask(`${name}> `);
      if (line === undefined) return false;
      const command = this.game.isWord?.(line, view) ? undefined : line.toLowerCase().replace(/^\//, '');
      if (command === 'quit' || command === 'exit') return false;
      if (command === 'help') this.say(`${this.game.help}\n${FRAME_HELP}`);
      else if (line !== '') {
        const move: Result<GameMove> = command === 'resign' ? ok({ type: 'resign' }) : this.game.read(line, view);
        const made = move.ok ? await this.table.move(turn, move.value) : move;
        if (made.ok) return true;
        this.say(colour.red(made.error.detail));
        if ((await this.table.view(turn)).version > version) return true;
      }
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
    if (type === 'joined') this.say(`${view.players[seat]!.name} has joined.`);
    if (type === 'resigned') this.say(`${view.players[seat]!.name} resigns.`);
  }

  private say(text: string): void {
    if (text !== '') (this.json ? console.error : console.log)(text);
  }
}
