import {
  type ScrabbleMove,
  scrabbleMoveSchema,
  type ScrabbleOptions,
  scrabbleOptionsSchema,
  type ScrabbleOutcome,
} from '@wordmill/contracts';
import { refuse } from '@wordmill/kernel';
import { PLAYERS, resign } from '@wordmill/scrabble';
import { type Adviser, localAdviser, situationOf } from '@wordmill/scrabble-bots';
import type { Shelf } from '../local/shelf';
import type { GameKind, Made, Told, Viewer } from '../table/game-kind';
import type { GameBook } from '../table/words';
import { applyMove, previewPlay } from './moves';
import { type SampleWords, setUp } from './setup';
import { abridge, houseListsOf, restore, type ScrabbleState } from './state';
import { type ScrabbleView, scrabbleView } from './view';

/** What Book Scrabble needs of its books beyond looking words up. */
export type ScrabbleTools = Readonly<{ adviser: (books: readonly GameBook[]) => Adviser; sampleWords: SampleWords }>;

export type ScrabbleKind = GameKind<ScrabbleOptions, ScrabbleState, ScrabbleMove, ScrabbleView, ScrabbleOutcome>;

/** Exchanged tiles and hinted plays would show a rack, so the others learn only that there were some. */
function tell({ seat, move, outcome }: Made<ScrabbleMove, ScrabbleOutcome>, viewer: Viewer): Told {
  if (viewer === seat) return { move, outcome };
  const { hints, ...open } = outcome;
  const counted = move.type === 'exchange' && {
    type: move.type,
    count: move.tiles.normalize('NFC').replace(/\s/g, '').length,
  };
  return { move: counted || move, outcome: open };
}

/** Book Scrabble as the table plays it. */
export function scrabbleKind({ adviser, sampleWords }: ScrabbleTools): ScrabbleKind {
  return {
    name: 'scrabble',
    seats: { ...PLAYERS, usual: 2 },
    optionsSchema: scrabbleOptionsSchema,
    moveSchema: scrabbleMoveSchema,
    lastResort: { type: 'pass' },
    log: { abridge, restore },
    start: (context) => setUp(context, sampleWords),
    move: (state, _seat, move, context) => applyMove(state, move, context, adviser(context.books)),
    resign: (state, seat) => ({ ...state, game: resign(state.game, seat) }),
    dryRun: async (state, seat, move, context) =>
      move.type === 'play'
        ? previewPlay(state, seat, move, context)
        : refuse('no-dry-run', `Only a play has a dry run, not "${move.type}".`),
    standing: ({ game: { ending, turn, scores } }) => ({
      over: ending !== null,
      turn,
      scores,
      winner: ending?.winner ?? null,
    }),
    view: scrabbleView,
    tell,
    botMove({ game }, { seat, level }, context) {
      const seed = context.random('bot', context.moves).below(2 ** 32);
      const house = houseListsOf(context.options);
      return adviser(context.books)({ topic: 'move', situation: situationOf(game, seat), level, seed, house });
    },
  };
}

/** Book Scrabble over books held in memory, with bots that think in the caller's thread. */
export function localScrabbleKind(shelf: Shelf): ScrabbleKind {
  const adviser = localAdviser(() => shelf.books);
  return scrabbleKind({
    adviser: () => adviser,
    sampleWords({ version }, limit) {
      const { words } = shelf.books[shelf.gameBooks.findIndex((book) => book.version === version)]!;
      const stride = Math.ceil(words.length / limit);
      return Promise.resolve(words.filter((_, index) => index % stride === 0));
    },
  });
}
