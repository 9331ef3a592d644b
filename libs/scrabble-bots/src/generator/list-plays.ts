import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { writeTiles, type WrittenPlay } from '@wordmill/scrabble';
import type { Lexicon } from '../graph/lexicon';
import { leaveTable, type LeaveValues, tenths } from '../leaves/leave-values';
import { Generator } from './generator';
import { coordinateOf } from './grid';
import type { RackAndBoard } from './position';
import { Rack } from './rack';
import type { Sighting } from './scorer';
import { Shortlist } from './shortlist';

export type ScoredPlay = WrittenPlay & Readonly<{ score: number; bookBonus?: number; leave?: string; equity?: number }>;

export type PlayList = Readonly<{ total: number; moves: ScoredPlay[] }>;

let latest: Generator | undefined;

/** A generator with the position's board on it. Its tables are used again for as long as the rules stay the same. */
export function generatorFor({ featured }: Lexicon, { rules, board }: RackAndBoard): Generator {
  if (latest?.grid.rules !== rules) latest = new Generator(rules);
  latest.load(board, featured);
  return latest;
}

// A class, because after one long list V8 makes every later object of a literal in the old generation, at twice the cost.
class ListedPlay implements ScoredPlay {
  constructor(
    readonly at: string,
    readonly word: string,
    readonly score: number,
  ) {}
}

function scoredPlay(sighting: Sighting): ScoredPlay {
  const play = new ListedPlay(coordinateOf(sighting), sighting.word(), sighting.score);
  return sighting.bookBonus === 0 ? play : Object.assign(play, { bookBonus: sighting.bookBonus });
}

/** How far a listing may search, and to rank it by equity, what the tiles kept are worth. */
export type Listing = Readonly<{ maxSteps?: number | undefined; leaves?: LeaveValues | undefined }>;

/** Counts a position's distinct placements and lists up to `limit` of them, best first. */
export function listPlays(
  lexicon: Lexicon,
  position: RackAndBoard,
  limit: number,
  { maxSteps, leaves }: Listing = {},
): Result<PlayList, Refusal<'too-many-plays'>> {
  const generator = generatorFor(lexicon, position);
  const rack = new Rack(position.rack, generator.grid.alphabet);
  const valueKept = leaves && leaveTable(rack, leaves);
  const withEquity = (sighting: Sighting, equity: number): ScoredPlay =>
    Object.assign(scoredPlay(sighting), { leave: rack.tilesIn(sighting.kept), equity: tenths(equity) });
  const shortlist = new Shortlist(limit, valueKept ? withEquity : scoredPlay);
  let total = 0;
  const visit = (sighting: Sighting): void => {
    total++;
    shortlist.offer(sighting, valueKept ? sighting.score + valueKept(sighting.kept) : sighting.score);
  };
  const complete = generator.generate(lexicon.all, { rack, visit, spareBlanks: true }, maxSteps);
  if (!complete)
    return refuse('too-many-plays', `${writeTiles(position.rack)} has too many plays to count. Try fewer blanks.`);
  return ok({ total, moves: shortlist.best() });
}
