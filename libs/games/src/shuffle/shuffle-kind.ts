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
import { sameLetters, type Scrambled, withoutAccents } from '@wordmill/puzzles';
import { type AskPuzzler, seedFrom } from '../puzzler/ask';
import { isEverydayWord } from '../puzzler/puzzler';
import { type Context, type GameKind, type Ruling, shownAmong } from '../table/game-kind';
import { lookUp, refuseUnfair, typedWord } from '../table/words';
import {
  endRound,
  finishedWords,
  firstRound,
  guessAsBot,
  GUESSES,
  lengthsOf,
  nextRound,
  resignShuffle,
  type Shuffle,
  shuffleEnding,
} from './shuffle-rules';

type ShuffleView = Omit<ShuffleGame, keyof GameBase>;
type ShuffleContext = Context<ShuffleOptions>;

/** The word that a guess is credited as, nothing for a miss, or the refusal of a guess that costs no try. */
async function judgeGuess(
  { word, scramble, guesses }: Shuffle,
  guess: string,
  context: ShuffleContext,
  ask: AskPuzzler,
): Promise<Ruling<string | undefined>> {
  const { accents, anagrams, slips } = context.options;
  const plain = accents === 'ignore' ? withoutAccents : (each: string) => each;
  if (plain(guess) === plain(word)) return ok(word);
  if (!sameLetters(plain(guess), plain(word))) {
    const detail = `"${guess}" is not made of the letters of "${scramble}". Use each of them once.`;
    return slips === 'warn' ? refuse('wrong-letters', detail) : ok(undefined);
  }
  if (slips === 'warn' && guesses.includes(guess))
    return refuse('already-guessed', `"${guess}" has been tried already.`);

  const [accented = []] = plain(word) === word ? [] : await ask(context, 'accented', [guess]);
  const spellings = [guess, ...accented].filter((each) => sameLetters(each, word));
  const verdicts = await lookUp(spellings, context);
  const found = spellings[verdicts.indexOf(true)];
  if (found !== undefined) return ok(found);
  if (anagrams === 'everyday' && isEverydayWord(guess, await context.words.language(context.books[0]!)))
    return ok(guess);
  const unfair = verdicts.find((verdict) => typeof verdict === 'object');
  return unfair ? refuseUnfair(guess, unfair) : ok(undefined);
}

/** Word Shuffle: find the word in a scramble, in as few guesses as you can. */
export function shuffleKind(
  ask: AskPuzzler,
): GameKind<ShuffleOptions, Shuffle, ShuffleMove, ShuffleView, ShuffleOutcome> {
  // The stream is named by the round, so a seed gives the same words however they are guessed.
  const draw = (round: number, used: readonly string[], context: ShuffleContext): Promise<Scrambled | null> =>
    ask(context, 'drawShuffle', {
      ...lengthsOf(context.options),
      used,
      everyday: context.options.anagrams === 'everyday',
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
    daily: { rounds: 5, words: 'fair', anagrams: 'everyday', accents: 'ignore', slips: 'warn' },

    async start(context) {
      const drawn = await draw(1, [], context);
      if (drawn) return ok({ state: firstRound(drawn, context.seats.length) });
      const { min, max } = lengthsOf(context.options);
      const detail = `"${context.books[0]!.name}" has no usable word: Word Shuffle needs one of ${min} to ${max} letters that can be scrambled.`;
      return refuse('no-usable-word', detail);
    },

    async move(game, _seat, move, context) {
      if (move.round !== undefined && move.round !== game.round) {
        return refuse('round-over', `That was meant for round ${move.round}, and this is round ${game.round}.`);
      }
      const guess = move.type === 'guess' ? typedWord(move.word) : undefined;
      const judged = guess === undefined ? ok(undefined) : await judgeGuess(game, guess, context, ask);
      if (!judged.ok) return judged;
      const isMiss = guess !== undefined && judged.value === undefined;
      const guessed = isMiss ? { ...game, guesses: [...game.guesses, guess] } : game;
      if (isMiss && guessed.guesses.length < GUESSES)
        return ok({ state: guessed, outcome: { correct: false, points: 0 } });

      const ended = endRound(guessed, judged.value, context);
      const { seat, scramble, ...result } = ended.lastRound!;
      const state = ended.over ? ended : await drawNext(ended, context);
      return ok({ state, outcome: { correct: result.points > 0, ...result } });
    },

    resign: resignShuffle,
    standing: ({ over, turn, scores, winner }) => ({ over, turn, scores, winner }),

    view: (game, _viewer, { options }) => ({
      options,
      round: game.round,
      scramble: game.scramble,
      guessesLeft: GUESSES - game.guesses.length,
      guesses: [...game.guesses],
      lastRound: game.lastRound,
      points: [...(game.points ?? [])],
      ending: shuffleEnding(game, options),
    }),

    shownWord: (game, _viewer, typed) => shownAmong(finishedWords(game), typed),
    tell: ({ move, outcome }) => ({ move, outcome }),

    async botMove({ scramble, guesses }, { level }, context) {
      const answers = await ask(context, 'unscramble', scramble);
      return guessAsBot({ scramble, guesses, answers }, level, context.random('bot', context.moves));
    },
  };
}
