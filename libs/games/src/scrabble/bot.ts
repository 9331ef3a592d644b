import type { BotLevel, ScrabbleMove, ScrabbleOptions } from '@wordmill/contracts';
import type { Adviser, Situation } from '@wordmill/scrabble-bots';
import type { Context } from '../table/game-kind';
import type { ScrabbleView } from './view';

/** What a seat's view comes to for a bot, which so knows nothing that a player would not. */
function situationOf(view: ScrabbleView, seat: number): Situation {
  const scores = view.rackSizes.map((_, each) => view.history.findLast((entry) => entry.seat === each)?.total ?? 0);
  const others = scores.toSpliced(seat, 1);
  return {
    rules: view.rules,
    board: view.board,
    rack: view.rack ?? '',
    unseen: Object.entries(view.unseen)
      .map(([tile, count]) => tile.repeat(count))
      .join(''),
    bag: view.bag,
    opponents: others.length,
    lead: scores[seat]! - Math.max(...others),
    scoreless: view.scorelessTurns,
    challengeable: view.challengeable,
    wentOut: view.rackSizes.includes(0),
  };
}

/** The move of a bot that has this view. */
export function adviseBot(
  adviser: Adviser,
  view: ScrabbleView,
  { seat, level }: Readonly<{ seat: number; level: BotLevel }>,
  context: Context<ScrabbleOptions>,
): Promise<ScrabbleMove> {
  const seed = context.random('bot', context.moves).below(2 ** 32);
  return adviser({ topic: 'move', situation: situationOf(view, seat), level, seed, house: view.house });
}
