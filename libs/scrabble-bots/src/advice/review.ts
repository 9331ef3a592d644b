import {
  emptyBoard,
  type Entry,
  type Game,
  rackTilesFor,
  seatsIn,
  takeTiles,
  wasWithdrawn,
  withTiles,
  type WrittenPlay,
} from '@wordmill/scrabble';
import { scoredPlayOf, suggestPlays } from '../bots/best-plays';
import { hardChoice, leavesIn } from '../bots/hard';
import { type Situation, situationAt, turnOf } from '../bots/situation';
import type { ScoredPlay } from '../generator/list-plays';
import type { Lexicon } from '../graph/lexicon';
import { tenths } from '../leaves/leave-values';

/** A finished game's rules and scoresheet. */
export type Scoresheet = Pick<Game, 'rules' | 'history' | 'scores'>;

type Taken = Extract<Entry, { type: 'play' | 'exchange' | 'pass' }>;

/** A turn beside the best that its rack could have done. */
export type ReviewedTurn = Readonly<{
  /** Its line on the scoresheet, from 0. */
  entry: number;
  seat: number;
  rack: string;
  type: Taken['type'];
  played: WrittenPlay | null;
  /** A withdrawn play scores nothing. */
  withdrawn: boolean;
  score: number;
  /** By equity: the tiles kept, and the score with their value. */
  leave?: string;
  equity?: number;
  best: ScoredPlay | null;
  /** By equity: the tiles to exchange, if that was better than any play. */
  exchange?: string;
  missed: number;
}>;

const isTurn = (entry: Entry): entry is Taken => ['play', 'exchange', 'pass'].includes(entry.type);

/** What a move is judged by: its score, or its score and the tiles that it keeps. */
export type Rank = 'score' | 'equity';

type Verdict = Pick<ReviewedTurn, 'leave' | 'equity' | 'best' | 'exchange' | 'missed'>;

function byTopScore(lexicon: Lexicon, situation: Situation, score: number): Verdict {
  const [best = null] = suggestPlays(lexicon, situation, 1);
  return { best, missed: Math.max(0, (best?.score ?? 0) - score) };
}

/** Sets a turn beside the `hard` bot's choice. */
function byEquity(lexicon: Lexicon, situation: Situation, score: number, spent: string): Verdict {
  const [turn, leaves] = [turnOf(lexicon, situation), leavesIn(situation, lexicon)];
  const leave = takeTiles(situation.rack, spent).left;
  const equity = score + leaves(leave);
  const { play, exchange } = hardChoice(turn);
  const kept = play ? turn.rack.tilesIn(play.kept) : situation.rack;
  const playEquity = (play?.score ?? 0) + leaves(kept);
  const bestEquity = exchange ? leaves(takeTiles(situation.rack, exchange).left) : playEquity;
  return {
    leave,
    equity: tenths(equity),
    best: play ? { ...scoredPlayOf(play), leave: kept, equity: tenths(playEquity) } : null,
    ...(exchange && { exchange }),
    missed: Math.max(0, tenths(bestEquity - equity)),
  };
}

/** For each play, exchange and pass of a game, the best move that was open and what it missed. */
export function reviewTurns(lexicon: Lexicon, { rules, history, scores }: Scoresheet, rank?: Rank): ReviewedTurn[] {
  const turns: ReviewedTurn[] = [];
  let [board, scoreless] = [emptyBoard(rules.layout), 0];
  for (const [index, entry] of history.entries()) {
    if (!isTurn(entry)) continue;
    const { seat, rack, type } = entry;
    const opponents = seatsIn({ scores, history: history.slice(0, index) }).length - 1;
    const situation = { ...situationAt({ rules, board, rack }, opponents), scoreless };
    const withdrawn = type === 'play' && wasWithdrawn(history, index);
    const laid = entry.type === 'play' && !withdrawn ? entry.tiles : [];
    const score = withdrawn ? 0 : entry.score;
    const spent = entry.type === 'exchange' ? entry.tiles : rackTilesFor(laid);
    const verdict =
      rank === 'equity' ? byEquity(lexicon, situation, score, spent) : byTopScore(lexicon, situation, score);
    const played = entry.type === 'play' ? { at: entry.at, word: entry.word } : null;
    turns.push({ entry: index, seat, rack, type, played, withdrawn, score, ...verdict });
    [board, scoreless] = [withTiles(board, laid), score > 0 ? 0 : scoreless + 1];
  }
  return turns;
}
