import { type BotLevel, LADDER_LIMITS, type LadderMove, type LadderOutcome } from '@wordmill/contracts';
import { fraction, ok, pick, type Random, refuse } from '@wordmill/kernel';
import { checkStep, type LadderAdvice, type LadderAnswer, type LadderQuestion, notInBooks } from '@wordmill/puzzles';
import type { AskPuzzler } from '../puzzler/ask';
import type { Ruling } from '../table/game-kind';
import { type Judging, lookUp, refuseUnfair, typedWord } from '../table/words';
import { type Ladder, passTurn, shortestOf, stepsOf, withClimber } from './ladder-rules';

type Played = Ruling<{ state: Ladder; outcome: LadderOutcome }>;
type Tools = Judging & Readonly<{ ask: AskPuzzler }>;

const stepsText = (steps: number): string => `${steps} step${steps === 1 ? '' : 's'}`;

function arrivalText(game: Ladder, steps: number): string {
  const shortest = shortestOf(game) ?? steps;
  const cheer = game.climbers.length === 1 ? 'You win!' : `You reached "${game.target}"!`;
  const verdict = steps === shortest ? 'no ladder is shorter' : `the shortest ladder takes ${shortest}`;
  return `${cheer} You took ${stepsText(steps)}; ${verdict}.`;
}

async function step(game: Ladder, seat: number, typed: string, tools: Tools): Promise<Played> {
  const word = typedWord(typed);
  const before = game.climbers[seat]!.path;
  const shape = checkStep(before.at(-1)!, word);
  if (!shape.ok) return shape;
  const [verdict = false] = await lookUp([word], tools);
  if (verdict !== true) return verdict ? refuseUnfair(word, verdict) : notInBooks(word);

  const [path, arrived] = [[...before, word], word === game.target];
  const steps = stepsOf(path);
  const state = passTurn(withClimber(game, seat, { path, hint: null, status: arrived ? 'arrived' : 'climbing' }));
  const message = arrived ? arrivalText(game, steps) : `Step ${steps}: "${word}".`;
  return ok({ state, outcome: { message, arrived, steps, shortest: shortestOf(game) } });
}

function undo(game: Ladder, seat: number): Played {
  const { path: before, undos = 0 } = game.climbers[seat]!;
  const path = before.slice(0, -1);
  if (path.length === 0) return refuse('nothing-to-undo', 'There is no step to undo.');
  const outcome = { message: `Back at "${path.at(-1)!}".`, steps: stepsOf(path) };
  return ok({ state: withClimber(game, seat, { path, hint: null, undos: undos + 1 }), outcome });
}

async function hint(game: Ladder, seat: number, { ask, books, fair }: Tools): Promise<Played> {
  const climber = game.climbers[seat]!;
  const current = climber.path.at(-1)!;
  const next = climber.hint ?? (await ask({ books, fair }, 'adviseLadder', { current, to: game.target })).path?.[1];
  if (next === undefined) {
    return ok({
      state: game,
      outcome: { message: `No ladder leads from "${current}" to "${game.target}".`, hint: null },
    });
  }
  const state = withClimber(game, seat, { hint: next, hints: climber.hints + (climber.hint === null ? 1 : 0) });
  return ok({ state, outcome: { message: `Try "${next}".`, hint: next } });
}

/** The computer finishes the player's ladder by a shortest way. That is giving up: it scores nothing. */
async function solve(
  game: Ladder,
  seat: number,
  move: Extract<LadderMove, { type: 'solve' }>,
  { ask, books, fair }: Tools,
): Promise<Played> {
  const climbed = game.climbers[seat]!.path;
  const from = climbed.at(-1)!;
  const list = move.all ? LADDER_LIMITS.usuallyListed : undefined;
  const solved = await ask({ books, fair }, 'solveLadder', {
    from,
    to: game.target,
    avoid: move.avoid?.map(typedWord),
    list,
  });
  if (!solved.ok) return solved;

  const whole = (rest: readonly string[]): string[] => [...climbed, ...rest.slice(1)];
  const { path: rest, count, paths } = solved.value;
  const path = rest && whole(rest);
  const message = path
    ? `${path.join(' → ')} (${stepsText(stepsOf(path))}).`
    : `No ladder leads from "${from}" to "${game.target}".`;
  return ok({
    state: passTurn(withClimber(game, seat, { path: path ?? climbed, hint: null, status: 'gave-up' })),
    outcome: {
      message,
      steps: path && stepsOf(path),
      path,
      shortest: shortestOf(game),
      ...(paths && { count, paths: paths.map(whole) }),
    },
  });
}

/** A step passes the turn; a hint or an undo does not. */
export async function playLadder(game: Ladder, seat: number, move: LadderMove, tools: Tools): Promise<Played> {
  switch (move.type) {
    case 'step':
      return step(game, seat, move.word, tools);
    case 'undo':
      return undo(game, seat);
    case 'hint':
      return hint(game, seat, tools);
    case 'solve':
      return solve(game, seat, move, tools);
  }
}

/** The chance of a step that is not on a shortest ladder. */
const STRAYING: Readonly<Record<BotLevel, number>> = { easy: 0.35, medium: 0.15, hard: 0 };
/** A bot that has taken this many steps goes straight, so that every game ends. */
const PATIENCE = 12;

/** A hard bot climbs a shortest ladder; the others stray now and then, to a word they have not been at. */
export function stepAsBot(
  climbed: readonly string[],
  { path, detours }: LadderAdvice,
  level: BotLevel,
  random: Random,
): LadderMove {
  if (!path) return { type: 'solve' };
  const fresh = detours.filter((word) => !climbed.includes(word));
  // Nobody overlooks the target when it is one step away.
  const strays =
    path.length > 2 && climbed.length <= PATIENCE && fresh.length > 0 && fraction(random) < STRAYING[level];
  return { type: 'step', word: strays ? pick(fresh, random) : path[1]! };
}

/** Solves a ladder between two typed words. Where only fair words count, an end that is not fair is told why. */
export async function findLadder(wish: LadderQuestion, tools: Tools): Promise<Ruling<LadderAnswer>> {
  const { ask, books, fair } = tools;
  const question = { ...wish, from: typedWord(wish.from), to: typedWord(wish.to), avoid: wish.avoid?.map(typedWord) };
  const solved = await ask({ books, fair }, 'solveLadder', question);
  if (solved.ok || !fair) return solved;
  const ends = [question.from, question.to];
  const verdicts = await lookUp(ends, tools);
  const unfair = verdicts.find((verdict) => typeof verdict === 'object');
  return unfair ? refuseUnfair(ends[verdicts.indexOf(unfair)]!, unfair) : solved;
}
