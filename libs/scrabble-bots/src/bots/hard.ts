import { type Move, SCORELESS_LIMIT, valueOf } from '@wordmill/scrabble';
import type { Lexicon } from '../graph/lexicon';
import { leaveTable, type LeaveValues, leaveValuesFor } from '../leaves/leave-values';
import { bestPlays, type Candidate } from './best-plays';
import { searchEndgame } from './endgame';
import { mayExchange, playOf, type Situation, type Turn } from './situation';

/** The best play, if there is one, and the tiles to exchange, if that is better still. */
export type Choice = Readonly<{ play: Candidate | undefined; exchange?: string }>;

/** The move of a choice. With neither a play nor an exchange it is a pass. */
export function moveOf({ play, exchange }: Choice): Move {
  if (exchange) return { type: 'exchange', tiles: exchange };
  return play ? playOf(play) : { type: 'pass' };
}

/** The choice with the greatest equity, which is its score and the value of the tiles `kept`. */
export function bestEquity(turn: Turn, leaves: LeaveValues): Choice & Readonly<{ kept: string; equity: number }> {
  const { situation, rack } = turn;
  const valueKept = leaveTable(rack, leaves);
  const [play] = bestPlays(turn, ({ score, kept }) => score + valueKept(kept));
  let best = { exchange: '', kept: rack.tilesIn(play?.kept ?? rack.full), equity: play?.worth ?? -Infinity };
  // Waiting for better tiles must not be what ends the game.
  const mustScore = play !== undefined && situation.scoreless >= SCORELESS_LIMIT / 2;
  for (let kept = 0; kept < rack.full && mayExchange(situation) && !mustScore; kept++) {
    if (valueKept(kept) <= best.equity) continue;
    best = { exchange: rack.tilesIn(rack.full ^ kept), kept: rack.tilesIn(kept), equity: valueKept(kept) };
  }
  return { play, ...best };
}

/**
 * What the tiles that a seat keeps are worth. Once the bag is empty, going out gains the others' tiles twice over, and
 * what is kept is lost: against one opponent twice over too, since that player gains it.
 */
export function leavesIn({ rules, bag, unseen, opponents }: Situation, { size }: Lexicon): LeaveValues {
  if (bag > 0) return leaveValuesFor(rules, size);
  const loss = opponents > 1 ? 1 : 2;
  return (leave) => (leave ? -loss * valueOf(leave, rules.tiles) : 2 * valueOf(unseen, rules.tiles));
}

/** Plays by equity. Once the bag is empty the unseen tiles are a lone opponent's rack, and it searches the endgame. */
export function hardChoice(turn: Turn): Choice {
  const { situation, lexicon } = turn;
  const isEndgame = situation.bag === 0 && situation.opponents === 1;
  return isEndgame ? { play: searchEndgame(turn) } : bestEquity(turn, leavesIn(situation, lexicon));
}
