import {
  type LadderMove,
  ladderMoveSchema,
  type LadderOptions,
  ladderOptionsSchema,
  type LadderOutcome,
} from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import { type AskPuzzler, seedFrom } from '../puzzler/ask';
import type { GameKind, Setting, Standing } from '../table/game-kind';
import { typedWord } from '../table/words';
import { playLadder, stepAsBot } from './ladder-moves';
import {
  type Ladder,
  ladderStanding,
  type LadderView,
  ladderView,
  newLadder,
  resignLadder,
  seesWords,
} from './ladder-rules';

const standing = (game: Ladder, { seats }: Setting<LadderOptions>): Standing =>
  ladderStanding(
    game,
    seats.map((seat) => seat.resigned === true),
  );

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

    async start(context) {
      const { options, books, seats } = context;
      if (options.from === undefined || options.to === undefined) {
        const puzzle = await ask(books, 'makeLadder', {
          length: options.length,
          steps: options.steps,
          seed: seedFrom(context.random('puzzle')),
        });
        if (!puzzle) return refuse('no-puzzle', noPuzzleText(options));
        return ok({ state: newLadder(puzzle.from, puzzle.to, puzzle.path, seats.length) });
      }
      const [from, to] = [typedWord(options.from), typedWord(options.to)];
      const solved = await ask(books, 'solveLadder', { from, to, list: 1 });
      if (!solved.ok) return solved;
      const notices = solved.value.path ? [] : [`No ladder leads from "${from}" to "${to}" in these books.`];
      return ok({ state: newLadder(from, to, solved.value.path, seats.length), notices });
    },

    move: (game, seat, move, { books, words }) => playLadder(game, seat, move, { books, words, ask }),
    resign: resignLadder,
    standing,
    view: (game, viewer, setting) => ladderView(game, viewer, standing(game, setting).over),

    tell: ({ seat, move, outcome }, viewer, over, { seats }) =>
      seesWords(seat, viewer, seats.length, over) ? { move, outcome } : { move: { type: move.type }, outcome: {} },

    async botMove({ climbers, target }, { seat, level }, context) {
      const { path } = climbers[seat]!;
      const advice = await ask(context.books, 'adviseLadder', { current: path.at(-1)!, to: target });
      return stepAsBot(path, advice, level, context.random('bot', context.moves));
    },
  };
}
