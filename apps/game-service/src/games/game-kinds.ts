import { Inject, Injectable } from '@nestjs/common';
import type { GameKindName } from '@wordmill/contracts';
import { type GameKind, ladderKind, scrabbleKind, shuffleKind } from '@wordmill/games';
import { Advisers } from '../scrabble/advisers';
import { GameWords } from './game-words';
import { PuzzleThreads } from './puzzle-threads';

/** The rules of every kind of game, with the threads that they think on. */
@Injectable()
export class GameKinds {
  private readonly kinds: Readonly<Record<GameKindName, GameKind>>;

  constructor(
    @Inject(PuzzleThreads) puzzles: PuzzleThreads,
    @Inject(Advisers) advisers: Advisers,
    @Inject(GameWords) words: GameWords,
  ) {
    const ask = puzzles.askFor();
    const scrabble = scrabbleKind({ ask, adviser: (source) => advisers.for(source), sampleWords: words.sample });
    // A game whose bot could never move is refused now, not left waiting at its first turn.
    const start: typeof scrabble.start = async (context) => {
      if (context.options.hints || context.seats.some(({ bot }) => bot)) await advisers.searchable(context.books);
      return scrabble.start(context);
    };
    const searching: typeof scrabble = { ...scrabble, start };
    this.kinds = { scrabble: searching, shuffle: shuffleKind(ask), ladder: ladderKind(ask) };
  }

  get(name: GameKindName): GameKind {
    return this.kinds[name];
  }
}
