import type { BotLevel, ShuffleGame, ShuffleMove, ShuffleOptions } from '@wordmill/contracts';
import { fraction, pick, type Random } from '@wordmill/kernel';
import { isSlur } from '@wordmill/lexicon';
import { lettersOf, scramble as reorder, type Scrambled } from '@wordmill/puzzles';
import { nextSeat, type Setting } from '../table/game-kind';

/** The guesses of a round. A right one scores as many points as there were guesses left. */
export const GUESSES = 5;

export interface Shuffle extends Scrambled {
  readonly round: number;
  readonly guesses: readonly string[];
  /** The words drawn so far, this one included. */
  readonly used: readonly string[];
  readonly scores: readonly number[];
  readonly turn: number;
  readonly over: boolean;
  readonly winner: number | null;
  readonly lastRound: ShuffleGame['lastRound'];
  /** What each finished round scored, and the anagrams that were credited. Release 1.0.0 kept neither. */
  readonly points?: readonly number[];
  readonly anagrams?: readonly string[];
}

/** The lengths of word that a game draws. */
export function lengthsOf({ minLength, maxLength }: ShuffleOptions): { min: number; max: number } {
  return { min: minLength ?? Math.min(4, maxLength ?? 4), max: maxLength ?? Math.max(8, minLength ?? 8) };
}

/** A game at its first word. */
export function firstRound(drawn: Scrambled, players: number): Shuffle {
  const scores = new Array<number>(players).fill(0);
  return {
    ...drawn,
    round: 1,
    guesses: [],
    used: [drawn.word],
    scores,
    turn: 0,
    over: false,
    winner: null,
    lastRound: null,
  };
}

const seatAfter = (seat: number, { seats }: Setting<ShuffleOptions>): number =>
  nextSeat(seat, seats.length, (next) => !seats[next]!.resigned) ?? seat;

/** The one seat still in that has the best score. */
function leaderOf({ scores }: Shuffle, { seats }: Setting<ShuffleOptions>): number | null {
  const standing = [...scores.keys()].filter((seat) => !seats[seat]!.resigned);
  const leaders = standing.filter((seat) => standing.every((other) => scores[seat]! >= scores[other]!));
  return leaders.length === 1 ? leaders[0]! : null;
}

/**
 * Scores the round, by the `answer` that was credited if any. The first to the target wins at once, and after the last
 * of `rounds` the leader does; otherwise a scorer keeps the turn, unless turns alternate.
 */
export function endRound(game: Shuffle, answer: string | undefined, setting: Setting<ShuffleOptions>): Shuffle {
  const { turn: seat, word, scramble } = game;
  const points = answer === undefined ? 0 : GUESSES - game.guesses.length;
  const anagram = answer === undefined || answer === word ? undefined : answer;
  const scored = {
    ...game,
    scores: game.scores.with(seat, game.scores[seat]! + points),
    points: [...(game.points ?? []), points],
    anagrams: [...(game.anagrams ?? []), ...(anagram ? [anagram] : [])],
    lastRound: { seat, scramble, word, ...(anagram && { answer: anagram }), points },
  };
  const { target, rounds, turns } = setting.options;
  if (scored.scores[seat]! >= target) return { ...scored, over: true, winner: seat };
  if (game.round === rounds) return { ...scored, over: true, winner: leaderOf(scored, setting) };
  return points > 0 && turns === 'keep' ? scored : { ...scored, turn: seatAfter(seat, setting) };
}

/** Why a game is over. */
export function shuffleEnding(
  { over, scores, points }: Shuffle,
  { target, rounds }: ShuffleOptions,
): ShuffleGame['ending'] {
  if (!over) return null;
  if (scores.some((score) => score >= target)) return 'target';
  return rounds !== undefined && points?.length === rounds ? 'rounds' : 'resigned';
}

/** The words of the finished rounds. The word of a round that is under way, or was left unsolved, is not among them. */
export function finishedWords({ used, lastRound, anagrams = [] }: Shuffle): string[] {
  return [...used.slice(0, -1), ...anagrams, ...(lastRound ? [lastRound.word] : [])];
}

/** Moves on to a new word. `used` is what was kept out of its draw. */
export function nextRound(game: Shuffle, drawn: Scrambled, used: readonly string[]): Shuffle {
  return { ...game, ...drawn, round: game.round + 1, guesses: [], used: [...used, drawn.word] };
}

/** The last player left wins. While more are left, the next of them takes over the scramble afresh. */
export function resignShuffle(game: Shuffle, seat: number, setting: Setting<ShuffleOptions>): Shuffle {
  const left = [...setting.seats.keys()].filter((each) => !setting.seats[each]!.resigned);
  if (left.length <= 1) return { ...game, over: true, winner: left[0] ?? null };
  return game.turn === seat ? { ...game, turn: seatAfter(seat, setting), guesses: [] } : game;
}

/** The chance of seeing a six-letter word at one guess. */
const SKILL: Readonly<Record<BotLevel, number>> = { easy: 0.09, medium: 0.22, hard: 0.45 };
/** Each further letter multiplies the chance by this. */
const PER_LETTER = 0.8;

/** What a bot has to go on: the scramble, its own misses, and the words of those letters that it knows. */
export type Sight = Readonly<{ scramble: string; guesses: readonly string[]; answers: readonly string[] }>;

/** A guess that is right as often as suits the level, and less often for longer words. */
export function guessAsBot(sight: Sight, level: BotLevel, random: Random): ShuffleMove {
  const { scramble, guesses, answers } = sight;
  const chance = SKILL[level] * PER_LETTER ** (lettersOf(scramble).length - 6);
  if (answers.length > 0 && fraction(random) < chance) return { type: 'guess', word: pick(answers, random) };
  const miss = reorder(
    scramble,
    (order) => answers.includes(order) || guesses.includes(order) || isSlur(order),
    random,
  );
  return miss === undefined ? { type: 'reveal' } : { type: 'guess', word: miss };
}
