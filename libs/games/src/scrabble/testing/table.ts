import { openText } from '@wordmill/books';
import type { Player, ScrabbleGame } from '@wordmill/contracts';
import { allTiles, readTiles, type Game as Engine, sortTiles, takeTiles } from '@wordmill/scrabble';
import { ENGLISH_BOOK, Shelf } from '../../local/shelf';
import { timeOut } from '../../table/clocks';
import type { Game, Referee } from '../../table/game';
import { makeBotMove, makeMove, outcomeOf } from '../../table/moves';
import { createGame } from '../../table/seating';
import { viewOf } from '../../table/view';
import { valueOf } from '../../testing/tables';
import { localScrabbleKind } from '../scrabble-kind';
import type { ScrabbleState } from '../state';

export const TALE = 'The horn sounded. A farm lay below, with horns on the gate. Paste will not be a mob to bit.';

interface Setup {
  texts?: Record<string, string>;
  /** Whether the built-in book stands beside them. */
  english?: boolean;
  language?: string;
  options?: object;
  players?: Player[];
  seed?: number;
}

/** Tries to make a game. */
export async function create({ texts = { tale: TALE }, english, language, options, players, seed = 1 }: Setup = {}) {
  const own = Object.entries(texts).map(([name, text]) => ({ name, open: openText(text, { language }) }));
  const shelf = new Shelf(english ? [...own, ENGLISH_BOOK] : own);
  const [referee, books] = [{ kind: localScrabbleKind(shelf), words: shelf, now: 0, playTime: 0 }, shelf.gameBooks];
  return { referee, created: await createGame({ id: 'game', books, options, players, seed }, referee) };
}

/** A game in progress, which a test can rig and move in. */
export class Table {
  private constructor(
    public game: Game,
    public referee: Referee,
  ) {}

  static async open(setup: Setup & { racks?: string[]; bag?: string } = {}) {
    const { referee, created } = await create(setup);
    const table = new Table(valueOf(created).game, referee);
    const racks = setup.racks?.map(readTiles);
    if (racks) {
      const rest = takeTiles(allTiles(table.state.game.rules.tiles), racks.join('')).left;
      const game: Engine = { ...table.state.game, racks: racks.map(sortTiles), bag: setup.bag ?? rest };
      table.game = { ...table.game, state: { ...table.state, game } };
    }
    return table;
  }

  get state() {
    return this.game.state as ScrabbleState;
  }

  view(seat: number | null = null) {
    return viewOf(this.game, seat, this.referee.kind, this.referee.playTime) as ScrabbleGame;
  }

  /** Lets time pass, and a flag fall if it is due. */
  wait(seconds: number) {
    this.referee = { ...this.referee, playTime: this.referee.playTime + 1000 * seconds };
    this.game = timeOut(this.game, this.referee)?.game ?? this.game;
  }

  async moveBot() {
    this.game = (await makeBotMove(this.game, this.referee)).game;
  }

  /** Makes a move, such as `8F HORN` or `pass`, for the seat on turn. The answer is its outcome or its refusal. */
  async move(move: string | { type: string; tiles: string }, seat = this.view().turn) {
    const [at, word] = typeof move === 'string' ? move.split(' ') : [];
    const input = typeof move === 'string' ? (word ? { type: 'play', at, word } : { type: move }) : move;
    const made = await makeMove(this.game, seat, input, this.referee);
    if (!made.ok) return made.error;
    this.game = JSON.parse(JSON.stringify(made.value.game));
    return outcomeOf(made.value.cause);
  }
}
