import { isSlur } from '@wordmill/lexicon';
import { wordOfTiles } from '@wordmill/scrabble';
import type { Generator } from '../generator/generator';
import type { Grid, Run } from '../generator/grid';
import type { Rack } from '../generator/rack';
import type { Sighting } from '../generator/scorer';
import { type Candidate, Shortlist } from '../generator/shortlist';
import type { WordGraph } from '../graph/word-graph';

/** What a placement is worth to whoever chooses; `-Infinity` rules it out. */
export type Judge = (sighting: Sighting) => number;

/** Judges by score alone. */
export const byScore: Judge = ({ score }) => score;

/** Whether neither the main word of a play nor any cross-word is a slur. */
export function isDecent(grid: Grid, run: Run): boolean {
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
  const shortlist = new Shortlist(limit, (run) => isDecent(generator.grid, run));
  generator.generate(graph, {
    rack,
    spareBlanks: false,
    visit: (sighting) => shortlist.offer(sighting, judge(sighting)),
  });
  return shortlist.best();
}
