import { Inject, Injectable } from '@nestjs/common';
import {
  type GameAccess,
  Problem,
  type RequestOf,
  type scrabbleBotCalls,
  type ScrabbleReview,
  unwrap,
} from '@wordmill/contracts';
import {
  type FinishedGame,
  houseListsOf,
  recordOf,
  reviewOf,
  settleRules,
  sourceOf,
  standingOf,
} from '@wordmill/games';
import type { Rules } from '@wordmill/scrabble';
import { checkPosition } from '@wordmill/scrabble-bots';
import { GameBooks } from '../games/game-books';
import { GameWords } from '../games/game-words';
import { Games } from '../games/games';
import { Advisers } from './advisers';

type Calls = typeof scrabbleBotCalls;
type Search = Omit<RequestOf<Calls['analysis']>, 'access'>;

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
    const game = await this.finished(access, 'The review shows every rack');
    return reviewOf(game, this.advisers.for(sourceOf(game), caller), rank);
  }

  /** A game as GCG. */
  async record(access: GameAccess): Promise<string> {
    return recordOf(await this.finished(access, 'The record shows every rack'));
  }

  private list(
    { board, rack, limit, rank }: Search,
    { books, options, rules }: Pick<FinishedGame, 'books' | 'options'> & Readonly<{ rules: Rules }>,
    caller: AbortSignal | undefined,
  ): Promise<string> {
    const position = unwrap(checkPosition({ rules, board, rack }));
    const question = { topic: 'plays', position, limit, rank, house: houseListsOf(options) } as const;
    return this.advisers.list(sourceOf({ books, options }), question, caller);
  }

  private async finished(access: GameAccess, why: string): Promise<FinishedGame> {
    const { game, referee } = await this.games.open(access);
    if (game.kind !== 'scrabble') throw new Problem('not-scrabble', `This is a ${game.kind} game, not Book Scrabble.`);
    if (standingOf(game, referee.kind).over) return game as FinishedGame;
    throw new Problem('game-not-over', `${why}, so it is given once the game is over.`);
  }
}
