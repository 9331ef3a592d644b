import {
  type LadderMove,
  ladderMoveSchema,
  type LadderOptions,
  ladderOptionsSchema,
  type LadderOutcome,
} from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import { type AskPuzzler, seedFrom } from '../puzzler/ask';
import { type GameKind, shownAmong } from '../table/game-kind';
import { typedWord } from '../table/words';
import { findLadder, playLadder, stepAsBot } from './ladder-moves';
import {
  type Ladder,
  ladderStanding,
  type LadderView,
  ladderView,
  newLadder,
  resignLadder,
  seesWords,
} from './ladder-rules';

function noPuzzleText({ length, steps }: LadderOptions): string {
  const wish = [steps && ` of ${steps} steps`, length && ` between words of ${length} letters`].join('');
  return `No ladder${wish} was found in these books. Ask for another length or fewer steps, or add books with more words.`;
}

/** Word Step: from one word to another, changing one letter at a time. */
export function ladderKind(ask: AskPuzzler): GameKind<LadderOptions, Ladder, LadderMove, LadderView, LadderOutcome> {
  return {
    name: 'ladder',
    seats: { min: 1, max: 4, usual: 1 },
    optionsSchema: ladderOptionsSchema,
    moveSchema: ladderMoveSchema,
    lastResort: { type: 'solve' },
    daily: { words: 'fair', undo: 'costs' },

    async start(context) {
      const { options, seats } = context;
      if (options.from === undefined || options.to === undefined) {
        const puzzle = await ask(context, 'makeLadder', {
          length: options.length,
          steps: options.steps,
          seed: seedFrom(context.random('puzzle')),
        });
        if (!puzzle) return refuse('no-puzzle', noPuzzleText(options));
        return ok({ state: newLadder(puzzle.from, puzzle.to, puzzle.path, seats.length) });
      }
      const [from, to] = [typedWord(options.from), typedWord(options.to)];
      const solved = await findLadder({ from, to, list: 1 }, { ...context, ask });
      if (!solved.ok) return solved;
      const detail = `No ladder leads from "${from}" to "${to}" in these books.`;
      const findings = solved.value.path ? [] : [{ code: 'no-ladder', detail } as const];
      return ok({ state: newLadder(from, to, solved.value.path, seats.length), findings });
    },

    move: (game, seat, move, context) => playLadder(game, seat, move, { ...context, ask }),
    resign: resignLadder,
    standing: ladderStanding,
    view: ladderView,

    shownWord(game, viewer, typed, context) {
      const { start, target, climbers, solution } = ladderView(game, viewer, context);
      return shownAmong([start, target, ...climbers.flatMap(({ path }) => path ?? []), ...(solution ?? [])], typed);
    },

    tell: ({ seat, move, outcome }, viewer, over, { seats }) =>
      seesWords(seat, viewer, seats.length, over) ? { move, outcome } : { move: { type: move.type }, outcome: {} },

    async botMove({ climbers, target }, { seat, level }, context) {
      const { path } = climbers[seat]!;
      const advice = await ask(context, 'adviseLadder', { current: path.at(-1)!, to: target });
      return stepAsBot(path, advice, level, context.random('bot', context.moves));
    },
  };
}
