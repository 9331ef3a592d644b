import { Inject, Injectable } from '@nestjs/common';
import {
  type GameAccess,
  Problem,
  type RequestOf,
  type scrabbleBotCalls,
  type ScrabbleOptions,
  type ScrabblePlayList,
  type ScrabbleReview,
  unwrap,
} from '@wordmill/contracts';
import { houseListsOf, settleRules, standingOf } from '@wordmill/games';
import { checkPosition } from '@wordmill/scrabble-bots';
import { GameBooks } from '../games/game-books';
import { Games } from '../games/games';
import { Advisers } from './advisers';
import { asScrabble } from './scrabble-games';
import { WordSamples } from './word-samples';

/** What the generator is asked outside a running game. */
@Injectable()
export class Study {
  constructor(
    @Inject(Advisers) private readonly advisers: Advisers,
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(Games) private readonly games: Games,
    @Inject(WordSamples) private readonly samples: WordSamples,
  ) {}

  async plays({
    board,
    rack,
    books: names,
    limit,
    options,
  }: RequestOf<typeof scrabbleBotCalls.moves>): Promise<ScrabblePlayList> {
    const books = await this.books.resolve(names);
    const rules = unwrap(await settleRules(options, books, this.samples.of));
    const position = unwrap(checkPosition({ rules, board, rack }));
    return unwrap(await this.advisers.for(books)({ topic: 'plays', position, limit, house: houseListsOf(options) }));
  }

  async review(access: GameAccess): Promise<ScrabbleReview> {
    const { game, kind, state } = asScrabble(await this.games.open(access));
    if (standingOf(game, kind).status !== 'over') {
      throw new Problem('game-not-over', 'The review shows every rack, so it is given once the game is over.');
    }
    const house = houseListsOf(game.options as ScrabbleOptions);
    const turns = await this.advisers.for(game.books)({ topic: 'review', scoresheet: state.game, house });
    const missedBy = (seat: number): number =>
      turns.reduce((sum, turn) => sum + (turn.seat === seat ? turn.missed : 0), 0);
    return { players: game.seats.map(({ name }, seat) => ({ name, missed: missedBy(seat) })), turns };
  }
}
