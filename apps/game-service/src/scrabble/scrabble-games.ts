import { Inject, Injectable } from '@nestjs/common';
import {
  type GameAccess,
  Problem,
  type ReplyOf,
  SCRABBLE_BOT_LIMITS,
  type scrabbleCalls,
  unwrap,
} from '@wordmill/contracts';
import { type GameBook, quotePlayedWord, scrabbleKind, type ScrabbleState, standingOf } from '@wordmill/games';
import { exportGcg } from '@wordmill/scrabble';
import { GameBooks } from '../games/game-books';
import { GameKinds } from '../games/game-store';
import { Games, type OpenGame } from '../games/games';
import { Advisers } from './advisers';
import { WordSamples } from './word-samples';

/** A game with its Book Scrabble state. A game of another kind is refused. */
export function asScrabble(open: OpenGame): OpenGame & { state: ScrabbleState } {
  const { kind, state } = open.game;
  if (kind !== 'scrabble') throw new Problem('not-scrabble', `This is a ${kind} game, not Book Scrabble.`);
  return { ...open, state: state as ScrabbleState };
}

/** Brings Book Scrabble to the table, and answers what only it can be asked. */
@Injectable()
export class ScrabbleGames {
  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(GameKinds) kinds: GameKinds,
    @Inject(Advisers) advisers: Advisers,
    @Inject(WordSamples) samples: WordSamples,
  ) {
    const kind = scrabbleKind({ adviser: (books) => advisers.for(books), sampleWords: samples.of });
    const start: typeof kind.start = async (context) => {
      if (context.options.hints || context.seats.some(({ bot }) => bot)) await this.checkSearchable(context.books);
      return kind.start(context);
    };
    kinds.register({ ...kind, start });
  }

  /** A game as GCG, which shows every rack and so waits for the end. */
  async record(access: GameAccess): Promise<string> {
    const { game, kind, state } = asScrabble(await this.games.open(access));
    if (standingOf(game, kind).status !== 'over') {
      throw new Problem('game-not-over', 'The record shows every rack, so it is given once the game is over.');
    }
    return exportGcg(state.game, {
      names: game.seats.map(({ name }) => name),
      books: game.books.map(({ name }) => name),
    });
  }

  async quote(access: GameAccess, word: string): Promise<ReplyOf<typeof scrabbleCalls.quotation>> {
    const { state, context } = asScrabble(await this.games.open(access));
    return unwrap(await quotePlayedWord(state, word, context.words));
  }

  /** A game whose bot could never move is refused now, not left waiting at its first turn. */
  private async checkSearchable(books: readonly GameBook[]): Promise<void> {
    const words = (await this.books.versions(books)).reduce((sum, { stats }) => sum + stats.distinct, 0);
    if (words <= SCRABBLE_BOT_LIMITS.words) return;
    const limit = `Bots and hints take books of ${SCRABBLE_BOT_LIMITS.words} distinct words at most`;
    throw new Problem('too-many-words', `${limit}, and these have ${words}.`);
  }
}
