import { Inject, Injectable } from '@nestjs/common';
import {
  type GameAccess,
  Problem,
  type RequestOf,
  type scrabbleBotCalls,
  type ScrabbleOptions,
  type ScrabbleReview,
  unwrap,
} from '@wordmill/contracts';
import {
  type Game,
  type GameBook,
  houseListsOf,
  type ScrabbleState,
  settleRules,
  standingOf,
  type WordSource,
} from '@wordmill/games';
import { exportGcg, type Rules, withWrittenTiles } from '@wordmill/scrabble';
import { checkPosition, tenths } from '@wordmill/scrabble-bots';
import { GameBooks } from '../games/game-books';
import { GameWords } from '../games/game-words';
import { Games } from '../games/games';
import { Advisers } from './advisers';

type Calls = typeof scrabbleBotCalls;
type Search = Omit<RequestOf<Calls['analysis']>, 'access'>;
type Finished = Game<ScrabbleOptions, ScrabbleState>;

const sourceOf = (books: readonly GameBook[], { words }: ScrabbleOptions): WordSource => ({
  books,
  fair: words === 'fair',
});

/** What Book Scrabble is asked outside a running game. */
@Injectable()
export class Study {
  constructor(
    @Inject(Advisers) private readonly advisers: Advisers,
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(Games) private readonly games: Games,
    @Inject(GameWords) private readonly words: GameWords,
  ) {}

  /** The plays of a position, as JSON. */
  async plays({ books: names, options, ...search }: RequestOf<Calls['moves']>, caller?: AbortSignal): Promise<string> {
    const books = await this.books.resolve(names);
    const rules = unwrap(await settleRules(options, books, this.words.sample));
    return this.list(search, { books, options, rules }, caller);
  }

  /** The same by the books and rules of a finished game. In a running one it would be a hint that nobody sees. */
  async analyse({ access, ...search }: RequestOf<Calls['analysis']>, caller?: AbortSignal): Promise<string> {
    const { books, options, state } = await this.finished(access, 'Analysis shows the best plays');
    return this.list(search, { books, options, rules: state.game.rules }, caller);
  }

  async review({ access, rank }: RequestOf<Calls['review']>, caller?: AbortSignal): Promise<ScrabbleReview> {
    const { books, options, state, seats } = await this.finished(access, 'The review shows every rack');
    const adviser = this.advisers.for(sourceOf(books, options), caller);
    const turns = await adviser({ topic: 'review', scoresheet: state.game, rank, house: houseListsOf(options) });
    const missedBy = (seat: number): number =>
      tenths(turns.reduce((sum, turn) => sum + (turn.seat === seat ? turn.missed : 0), 0));
    return {
      players: seats.map(({ name }, seat) => ({ name, missed: missedBy(seat) })),
      turns: withWrittenTiles(turns),
    };
  }

  /** A game as GCG. */
  async record(access: GameAccess): Promise<string> {
    const { books, state, seats } = await this.finished(access, 'The record shows every rack');
    return exportGcg(state.game, { names: seats.map(({ name }) => name), books: books.map(({ name }) => name) });
  }

  private list(
    { board, rack, limit, rank }: Search,
    { books, options, rules }: Pick<Finished, 'books' | 'options'> & Readonly<{ rules: Rules }>,
    caller: AbortSignal | undefined,
  ): Promise<string> {
    const position = unwrap(checkPosition({ rules, board, rack }));
    const question = { topic: 'plays', position, limit, rank, house: houseListsOf(options) } as const;
    return this.advisers.list(sourceOf(books, options), question, caller);
  }

  private async finished(access: GameAccess, why: string): Promise<Finished> {
    const { game, referee } = await this.games.open(access);
    if (game.kind !== 'scrabble') throw new Problem('not-scrabble', `This is a ${game.kind} game, not Book Scrabble.`);
    if (standingOf(game, referee.kind).over) return game as Finished;
    throw new Problem('game-not-over', `${why}, so it is given once the game is over.`);
  }
}
