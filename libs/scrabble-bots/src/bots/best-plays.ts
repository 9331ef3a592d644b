import { isSlur } from '@wordmill/lexicon';
import { wordOfTiles } from '@wordmill/scrabble';
import type { Generator } from '../generator/generator';
import type { Grid, Run } from '../generator/grid';
import type { Rack } from '../generator/rack';
import type { Sighting } from '../generator/scorer';
import { Shortlist } from '../generator/shortlist';
import type { WordGraph } from '../graph/word-graph';

/** A placement worth keeping, with the `worth` that it was ranked by. */
export type Candidate = Run & Readonly<{ score: number; kept: number; worth: number }>;

/** What a placement is worth to whoever chooses; `-Infinity` rules it out. */
export type Judge = (sighting: Sighting) => number;

/** Enough for seven blanks on `english`, and few enough that a bot answers promptly under any rules. */
const MAX_STEPS = 5_000_000;

/** Judges by score alone. */
export const byScore: Judge = ({ score }) => score;

/** Copies a sighting. */
export function candidateOf(sighting: Sighting, worth: number): Candidate {
  const { start, step, score, kept } = sighting;
  return { start, step, word: sighting.word(), score, kept, worth };
}

/** Whether neither the main word of a play nor any cross-word is a slur. */
function isDecent(grid: Grid, run: Run): boolean {
  return !grid.wordsFormed(run).some((word) => isSlur(wordOfTiles(word, grid.rules.tiles)));
}

/** The `limit` decent plays that a judge values most. Should the search run out of steps, the best that it saw. */
export function bestPlays(
  generator: Generator,
  graph: WordGraph,
  rack: Rack,
  judge: Judge,
  limit = 1,
): readonly Candidate[] {
  const shortlist = new Shortlist(limit, (sighting, worth) => {
    const candidate = candidateOf(sighting, worth);
    return isDecent(generator.grid, candidate) ? candidate : undefined;
  });
  const visit = (sighting: Sighting): void => shortlist.offer(sighting, judge(sighting));
  generator.generate(graph, { rack, visit, spareBlanks: false }, MAX_STEPS);
  return shortlist.best();
}
