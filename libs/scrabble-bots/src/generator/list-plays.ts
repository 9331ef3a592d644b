import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import type { WrittenPlay } from '@wordmill/scrabble';
import type { Lexicon } from '../graph/lexicon';
import { Generator } from './generator';
import { coordinateOf } from './grid';
import type { Position } from './position';
import { Rack } from './rack';
import type { Sighting } from './scorer';
import { Shortlist } from './shortlist';

export type ScoredPlay = WrittenPlay & Readonly<{ score: number }>;

export type PlayList = Readonly<{ total: number; moves: ScoredPlay[] }>;

let latest: Generator | undefined;

/** A generator with the position's board on it. Its tables are used again for as long as the rules stay the same. */
export function generatorFor({ rules, board }: Position): Generator {
  if (latest?.grid.rules !== rules) latest = new Generator(rules);
  latest.grid.load(board);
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
  return new ListedPlay(coordinateOf(sighting), sighting.word(), sighting.score);
}

/** Counts a position's distinct placements and lists up to `limit` of them, best score first. */
export function listPlays(
  lexicon: Lexicon,
  position: Position,
  limit: number,
  maxSteps?: number,
): Result<PlayList, Refusal<'too-many-plays'>> {
  const generator = generatorFor(position);
  const shortlist = new Shortlist(limit, scoredPlay);
  let total = 0;
  const visit = (sighting: Sighting): void => {
    total++;
    shortlist.offer(sighting, sighting.score);
  };
  const rack = new Rack(position.rack, generator.grid.alphabet);
  const complete = generator.generate(lexicon.all, { rack, visit, spareBlanks: true }, maxSteps);
  if (!complete) return refuse('too-many-plays', `${position.rack} has too many plays to count. Try fewer blanks.`);
  return ok({ total, moves: shortlist.best() });
}
