import {
  type GameBase,
  type ShuffleGame,
  type ShuffleMove,
  shuffleMoveSchema,
  type ShuffleOptions,
  shuffleOptionsSchema,
  type ShuffleOutcome,
} from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import { sameLetters, type Scrambled } from '@wordmill/puzzles';
import { type AskPuzzler, seedFrom } from '../puzzler/ask';
import type { Context, GameKind } from '../table/game-kind';
import { typedWord } from '../table/words';
import {
  endRound,
  firstRound,
  guessAsBot,
  GUESSES,
  lengthsOf,
  nextRound,
  resignShuffle,
  type Shuffle,
} from './shuffle-rules';

type ShuffleView = Omit<ShuffleGame, keyof GameBase>;
type ShuffleContext = Context<ShuffleOptions>;

async function isRight(game: Shuffle, guess: string, { words }: ShuffleContext): Promise<boolean> {
  if (guess === game.word) return true;
  return sameLetters(guess, game.word) && (await words.has([guess]))[0] === true;
}

/** Word Shuffle: find the word in a scramble, in as few guesses as you can. */
export function shuffleKind(
  ask: AskPuzzler,
): GameKind<ShuffleOptions, Shuffle, ShuffleMove, ShuffleView, ShuffleOutcome> {
  // The stream is named by the round, so a seed gives the same words however they are guessed.
  const draw = (round: number, used: readonly string[], context: ShuffleContext): Promise<Scrambled | null> =>
    ask(context.books, 'drawShuffle', {
      ...lengthsOf(context.options),
      used,
      seed: seedFrom(context.random('word', round)),
    });

  async function drawNext(game: Shuffle, context: ShuffleContext): Promise<Shuffle> {
    // When every word has had its round they all come back, though not the last one at once.
    for (const used of [game.used, [game.word]]) {
      const drawn = await draw(game.round + 1, used, context);
      if (drawn) return nextRound(game, drawn, used === game.used ? used : []);
    }
    return nextRound(game, { word: game.word, scramble: game.scramble }, []);
  }

  return {
    name: 'shuffle',
    seats: { min: 1, max: 4, usual: 2 },
    optionsSchema: shuffleOptionsSchema,
    moveSchema: shuffleMoveSchema,
    lastResort: { type: 'reveal' },

    async start(context) {
      const drawn = await draw(1, [], context);
      if (drawn) return ok({ state: firstRound(drawn, context.seats.length) });
      const { min, max } = lengthsOf(context.options);
      const detail = `"${context.books[0]!.name}" has no usable word: Word Shuffle needs one of ${min} to ${max} letters that can be scrambled.`;
      return refuse('no-usable-word', detail);
    },

    async move(game, _seat, move, context) {
      let [guessed, points] = [game, 0];
      if (move.type === 'guess') {
        const guess = typedWord(move.word);
        if (await isRight(game, guess, context)) points = GUESSES - game.guesses.length;
        else guessed = { ...game, guesses: [...game.guesses, guess] };
        if (points === 0 && guessed.guesses.length < GUESSES)
          return ok({ state: guessed, outcome: { correct: false, points } });
      }
      const ended = endRound(guessed, points, context);
      const state = ended.over ? ended : await drawNext(ended, context);
      return ok({ state, outcome: { correct: points > 0, points, word: game.word } });
    },

    resign: resignShuffle,
    standing: ({ over, turn, scores, winner }) => ({ over, turn, scores, winner }),

    view: ({ round, scramble, guesses, lastRound }, _viewer, { options }) => ({
      options,
      round,
      scramble,
      guessesLeft: GUESSES - guesses.length,
      guesses: [...guesses],
      lastRound,
      points: [],
      ending: null,
    }),

    tell: ({ move, outcome }) => ({ move, outcome }),

    async botMove({ scramble, guesses }, { level }, context) {
      const answers = await ask(context.books, 'unscramble', scramble);
      return guessAsBot({ scramble, guesses, answers }, level, context.random('bot', context.moves));
    },
  };
}
