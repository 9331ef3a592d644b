import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import type { Board, Rules, WrittenPlay } from '@wordmill/scrabble';
import type { Lexicon } from '../graph/lexicon';
import { Generator } from './generator';
import { coordinateOf } from './grid';
import { Rack } from './rack';
import { type Candidate, Shortlist } from './shortlist';

/** A board and a rack that fit their rules. */
export type Position = Readonly<{ rules: Rules; board: Board; rack: string }>;

export type ScoredPlay = WrittenPlay & Readonly<{ score: number }>;

export type PlayList = Readonly<{ total: number; moves: ScoredPlay[] }>;

let latest: Generator | undefined;

/** A generator with the position's board on it. Its tables are used again for as long as the rules stay the same. */
export function generatorFor({ rules, board }: Position): Generator {
  if (latest?.grid.rules !== rules) latest = new Generator(rules);
  latest.grid.load(board);
  return latest;
}

/** A candidate as players write it. */
export function scoredPlay(candidate: Candidate): ScoredPlay {
  return { at: coordinateOf(candidate), word: candidate.word, score: candidate.score };
}

/** Counts a position's distinct placements and lists up to `limit` of them, best score first. */
export function listPlays(
  lexicon: Lexicon,
  position: Position,
  limit: number,
): Result<PlayList, Refusal<'too-many-plays'>> {
  const generator = generatorFor(position);
  const shortlist = new Shortlist(limit);
  let total = 0;
  const complete = generator.generate(lexicon.all, {
    rack: new Rack(position.rack, generator.grid.alphabet),
    spareBlanks: true,
    visit(sighting) {
      total++;
      shortlist.offer(sighting, sighting.score);
    },
  });
  if (!complete) return refuse('too-many-plays', `${position.rack} has too many plays to count. Try fewer blanks.`);
  return ok({ total, moves: shortlist.best().map(scoredPlay) });
}
