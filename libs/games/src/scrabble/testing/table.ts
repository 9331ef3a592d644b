import type { Player, ScrabbleGame } from '@wordmill/contracts';
import type { Result } from '@wordmill/kernel';
import { allTiles, type Game as Engine, sortTiles, takeTiles } from '@wordmill/scrabble';
import { localAdviser } from '@wordmill/scrabble-bots';
import { sentencesOf, tokensOf } from '@wordmill/text';
import type { Game, Host } from '../../table/game';
import { makeMove, outcomeOf } from '../../table/moves';
import { createGame } from '../../table/seating';
import { viewOf } from '../../table/view';
import type { Words } from '../../table/words';
import { scrabbleKind } from '../scrabble-kind';
import type { ScrabbleState } from '../state';

export const TALE = 'The horn sounded. A farm lay below, with horns on the gate. Paste will not be a mob to bit.';

/** The value of a result that must have one. */
export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.detail}`);
  return result.value;
}

/** A host whose books are these texts. */
export function hostOf(texts: Record<string, string>): Host {
  const wordsOf = (text: string) => [...new Set(tokensOf(text).map(({ word }) => word))].sort();
  const vocabularies = new Map(Object.entries(texts).map(([name, text]) => [name, wordsOf(text)]));
  const known = new Set([...vocabularies.values()].flat());
  const quote = (word: string) => {
    const quotes = Object.entries(texts).flatMap(([book, text]) =>
      sentencesOf(text).map(({ start, end }) => ({ book, quote: text.slice(start, end) })),
    );
    return quotes.find((sentence) => wordsOf(sentence.quote).includes(word)) ?? null;
  };
  const words: Words = {
    has: (asked) => Promise.resolve(asked.map((word) => known.has(word))),
    challenge: (word) => Promise.resolve({ valid: known.has(word), evidence: quote(word) }),
    quote: (word) => Promise.resolve(quote(word)),
  };
  const adviser = localAdviser(() => [{ words: [...known].sort() }]);
  const kind = scrabbleKind({
    adviser: () => adviser,
    sampleWords: ({ name }) => Promise.resolve(vocabularies.get(name)!),
  });
  return { kind, words, now: 0 };
}

interface Setup {
  texts?: Record<string, string>;
  options?: object;
  players?: Player[];
  seed?: number;
}

/** Tries to make a game. */
export async function create({ texts = { tale: TALE }, options, players, seed = 1 }: Setup = {}) {
  const host = hostOf(texts);
  const books = Object.keys(texts).map((name) => ({ name, version: name }));
  return { host, created: await createGame({ id: 'game', books, options, players, seed }, host) };
}

/** A game in progress, which a test can rig and move in. */
export class Table {
  private constructor(
    public game: Game,
    readonly host: Host,
  ) {}

  static async open(setup: Setup & { racks?: string[]; bag?: string } = {}) {
    const { host, created } = await create(setup);
    const table = new Table(must(created).game, host);
    const { racks } = setup;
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
    return viewOf(this.game, seat, this.host.kind) as ScrabbleGame;
  }

  /** Makes a move, such as `8F HORN` or `pass`, for the seat on turn. The answer is its outcome or its refusal. */
  async move(move: string | { type: string; tiles: string }) {
    const [at, word] = typeof move === 'string' ? move.split(' ') : [];
    const input = typeof move === 'string' ? (word ? { type: 'play', at, word } : { type: move }) : move;
    const made = await makeMove(this.game, this.view().turn, input, this.host);
    if (!made.ok) return made.error;
    this.game = JSON.parse(JSON.stringify(made.value.game));
    return outcomeOf(made.value.happening);
  }
}
