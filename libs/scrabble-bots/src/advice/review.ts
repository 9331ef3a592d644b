import { emptyBoard, type Entry, type Game, withTiles, type WrittenPlay } from '@wordmill/scrabble';
import { suggestPlays } from '../bots/best-plays';
import type { ScoredPlay } from '../generator/list-plays';
import type { Lexicon } from '../graph/lexicon';

/** A finished game's rules and scoresheet. */
export type Scoresheet = Pick<Game, 'rules' | 'history'>;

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
  best: ScoredPlay | null;
  missed: number;
}>;

const isTurn = (entry: Entry): entry is Taken => ['play', 'exchange', 'pass'].includes(entry.type);

/** For each play, exchange and pass of a game, the top-scoring play that was open and the points that it missed. */
export function reviewTurns(lexicon: Lexicon, { rules, history }: Scoresheet): ReviewedTurn[] {
  const turns: ReviewedTurn[] = [];
  let board = emptyBoard(rules.layout);
  for (const [index, entry] of history.entries()) {
    if (!isTurn(entry)) continue;
    const { seat, rack, type } = entry;
    const [best = null] = suggestPlays(lexicon, { rules, board, rack }, 1);
    // The challenge stands between a play and its withdrawal.
    const withdrawn = type === 'play' && history[index + 2]?.type === 'withdrawal';
    const score = withdrawn ? 0 : entry.score;
    const played = entry.type === 'play' ? { at: entry.at, word: entry.word } : null;
    const missed = Math.max(0, (best?.score ?? 0) - score);
    turns.push({ entry: index, seat, rack, type, played, withdrawn, score, best, missed });
    if (entry.type === 'play' && !withdrawn) board = withTiles(board, entry.tiles);
  }
  return turns;
}
