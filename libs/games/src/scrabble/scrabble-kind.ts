import {
  type ScrabbleMove,
  scrabbleMoveSchema,
  type ScrabbleOptions,
  scrabbleOptionsSchema,
  type ScrabbleOutcome,
} from '@wordmill/contracts';
import { refuse } from '@wordmill/kernel';
import { chargeOvertime, PLAYERS, readTiles, resign, withWrittenTiles } from '@wordmill/scrabble';
import { type Adviser, localAdviser, situationOf } from '@wordmill/scrabble-bots';
import type { Shelf } from '../local/shelf';
import type { AskPuzzler } from '../puzzler/ask';
import { remembered } from '../puzzler/puzzler';
import type { GameKind, Made, Timing, Told, Viewer } from '../table/game-kind';
import type { WordSource } from '../table/words';
import { applyMove, previewPlay } from './moves';
import { type SampleWords, setUp } from './setup';
import { abridge, houseListsOf, restore, type ScrabbleState } from './state';
import { playedWord } from './verdicts';
import { type ScrabbleView, scrabbleView } from './view';

/** What Book Scrabble needs of its books beyond looking words up. */
export type ScrabbleTools = Readonly<{
  adviser: (source: WordSource) => Adviser;
  ask: AskPuzzler;
  sampleWords: SampleWords;
}>;

export type ScrabbleKind = GameKind<ScrabbleOptions, ScrabbleState, ScrabbleMove, ScrabbleView, ScrabbleOutcome>;

/** Exchanged tiles and hinted plays would show a rack, so the others learn only that there were some. */
function tell({ seat, move, outcome }: Made<ScrabbleMove, ScrabbleOutcome>, viewer: Viewer): Told {
  if (viewer === seat) return { move, outcome };
  const { hints, ...open } = outcome;
  const counted = move.type === 'exchange' && {
    type: move.type,
    count: readTiles(move.tiles.replace(/\s/g, '')).length,
  };
  return { move: counted || move, outcome: open };
}

const [SECOND_MS, DAY_MS] = [1000, 86_400_000];

const timing: Timing<ScrabbleOptions, ScrabbleState> = {
  pace({ clock, daysPerMove }) {
    if (daysPerMove) return { allowed: daysPerMove * DAY_MS, increment: 0, overtime: 0, perMove: true };
    if (!clock) return undefined;
    const { seconds, increment, overtime } = clock;
    return {
      allowed: seconds * SECOND_MS,
      increment: increment * SECOND_MS,
      overtime: overtime * SECOND_MS,
      perMove: false,
    };
  },
  flag: (state, seat) => ({ ...state, game: resign(state.game, seat, 'timed-out') }),
  settle: (state, left) => ({ ...state, game: chargeOvertime(state.game, left) }),
};

/** Book Scrabble as the table plays it. */
export function scrabbleKind({ adviser, ask, sampleWords }: ScrabbleTools): ScrabbleKind {
  return {
    name: 'scrabble',
    seats: { ...PLAYERS, usual: 2 },
    optionsSchema: scrabbleOptionsSchema,
    moveSchema: scrabbleMoveSchema,
    lastResort: { type: 'pass' },
    log: { abridge, restore },
    timing,
    start: (context) => setUp(context, sampleWords),
    move: (state, _seat, move, context) => applyMove(state, move, { ...context, ask }, adviser(context)),
    resign: (state, seat) => ({ ...state, game: resign(state.game, seat) }),
    dryRun: async (state, seat, move, context) =>
      move.type === 'play'
        ? previewPlay(state, seat, move, { ...context, ask })
        : refuse('no-dry-run', `Only a play has a dry run, not "${move.type}".`),
    standing: ({ game: { ending, turn, scores } }) => ({
      over: ending !== null,
      turn,
      scores,
      winner: ending?.winner ?? null,
    }),
    view: scrabbleView,
    shownWord: ({ game }, _viewer, typed, context) => playedWord(game, typed, { ...context, ask }),
    tell,
    async botMove({ game }, { seat, level }, context) {
      const seed = context.random('bot', context.moves).below(2 ** 32);
      const house = houseListsOf(context.options);
      const situation = situationOf(game, seat);
      return withWrittenTiles(await adviser(context)({ topic: 'move', situation, level, seed, house }));
    },
  };
}

/** The adviser of books held in memory. It thinks in the caller's thread. */
export const localAdviserOf = (shelf: Shelf, source: WordSource): Adviser => localAdviser(() => shelf.botWords(source));

/** Book Scrabble over books held in memory. */
export function localScrabbleKind(shelf: Shelf): ScrabbleKind {
  const advisers = new Map<boolean, Adviser>();
  return scrabbleKind({
    adviser: (source) => remembered(advisers, source.fair, () => localAdviserOf(shelf, source)),
    ask: shelf.ask,
    async sampleWords(book, limit) {
      const { words } = (await shelf.botWords({ books: [book], fair: false }))[0]!;
      const stride = Math.ceil(words.length / limit);
      return words.filter((_, index) => index % stride === 0);
    },
  });
}
