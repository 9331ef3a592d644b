import { type Move, SCORELESS_LIMIT, valueOf } from '@wordmill/scrabble';
import type { Rack } from '../generator/rack';
import type { LeaveValues } from '../leaves/leave-values';
import { bestPlays, type Judge } from './best-plays';
import { searchEndgame } from './endgame';
import { mayExchange, playOf, type Turn } from './situation';

/** The value of keeping some of a rack's slots. Thousands of plays share a few leaves, so each is valued once. */
function leaveTable(rack: Rack, leaves: LeaveValues): (kept: number) => number {
  const values = new Float64Array(rack.full + 1).fill(NaN);
  return (kept) => {
    if (Number.isNaN(values[kept])) values[kept] = leaves(rack.tilesIn(kept));
    return values[kept]!;
  };
}

/** A move, the tiles that it keeps, and its equity: its score and the value of those tiles. */
export type Choice = Readonly<{ move: Move; kept: string; equity: number }>;

const PASS: Move = { type: 'pass' };

/** The play or exchange with the greatest equity, or a pass if there is neither. */
export function bestEquity({ situation, lexicon, generator, rack }: Turn, leaves: LeaveValues): Choice {
  const valueKept = leaveTable(rack, leaves);
  const [play] = bestPlays(generator, lexicon.all, rack, ({ score, kept }) => score + valueKept(kept));
  let best: Choice = play
    ? { move: playOf(play), kept: rack.tilesIn(play.kept), equity: play.worth }
    : { move: PASS, kept: rack.tiles, equity: -Infinity };
  // Waiting for better tiles must not be what ends the game.
  const mustScore = play !== undefined && situation.scoreless >= SCORELESS_LIMIT / 2;
  if (!mayExchange(situation) || mustScore) return best;
  for (let kept = 0; kept < rack.full; kept++) {
    if (valueKept(kept) <= best.equity) continue;
    const move: Move = { type: 'exchange', tiles: rack.tilesIn(rack.full ^ kept) };
    best = { move, kept: rack.tilesIn(kept), equity: valueKept(kept) };
  }
  return best;
}

/** With several opponents the bag's end does not reveal their racks, so: go out, or shed the costly tiles. */
function raceToGoOut({ situation, lexicon, generator, rack }: Turn): Move {
  const { tiles } = situation.rules;
  const forGoingOut = 2 * valueOf(situation.unseen, tiles);
  const judge: Judge = ({ score, kept }) => score + (kept === 0 ? forGoingOut : -valueOf(rack.tilesIn(kept), tiles));
  const [play] = bestPlays(generator, lexicon.all, rack, judge);
  return play ? playOf(play) : PASS;
}

/** Plays by equity while there are tiles to draw, and then searches the endgame. */
export function hardMove(turn: Turn, leaves: LeaveValues): Move {
  const { bag, opponents } = turn.situation;
  if (bag > 0) return bestEquity(turn, leaves).move;
  if (opponents > 1) return raceToGoOut(turn);
  const play = searchEndgame(turn);
  return play ? playOf(play) : PASS;
}
