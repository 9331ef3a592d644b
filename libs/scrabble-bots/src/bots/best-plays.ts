import { isSlur } from '@wordmill/lexicon';
import { facesOf, wordOfTiles } from '@wordmill/scrabble';
import { coordinateOf, type Grid, type Run } from '../generator/grid';
import { generatorFor, type ScoredPlay } from '../generator/list-plays';
import type { RackAndBoard } from '../generator/position';
import { Rack } from '../generator/rack';
import type { Sighting } from '../generator/scorer';
import { Shortlist } from '../generator/shortlist';
import type { Lexicon } from '../graph/lexicon';
import { holds } from '../graph/word-graph';
import type { Turn } from './situation';

/** A placement worth keeping, with the `worth` that it was ranked by. */
export type Candidate = Run & Readonly<{ score: number; bookBonus: number; kept: number; worth: number }>;

/** What a placement is worth to whoever chooses; `-Infinity` rules it out. */
export type Judge = (sighting: Sighting) => number;

/** Enough for seven blanks on `english`, and few enough that a bot answers promptly under any rules. */
const MAX_STEPS = 5_000_000;

/** Judges by score alone. */
export const byScore: Judge = ({ score }) => score;

/** Copies a sighting. */
export function candidateOf(sighting: Sighting, worth: number): Candidate {
  const { start, step, score, bookBonus, kept } = sighting;
  return { start, step, word: sighting.word(), score, bookBonus, kept, worth };
}

/** Whether the main word of a play or any cross-word is a slur, or one that the lexicon shuns. */
function isUnwelcome({ shunned }: Lexicon, grid: Grid, run: Run): boolean {
  return grid
    .wordsFormed(run)
    .some((word) => isSlur(wordOfTiles(word, grid.rules.tiles)) || holds(shunned, grid.alphabet.numbersOf(word)));
}

/** The `limit` welcome plays that a judge values most. Should the search run out of steps, the best that it saw. */
export function bestPlays(
  { lexicon, generator, rack }: Omit<Turn, 'situation'>,
  judge: Judge,
  limit = 1,
  graph = lexicon.all,
): readonly Candidate[] {
  const shortlist = new Shortlist(limit, (sighting, worth) => {
    const candidate = candidateOf(sighting, worth);
    return isUnwelcome(lexicon, generator.grid, candidate) ? undefined : candidate;
  });
  const visit = (sighting: Sighting): void => shortlist.offer(sighting, judge(sighting));
  generator.generate(graph, { rack, visit, spareBlanks: false }, MAX_STEPS);
  return shortlist.best();
}

/** A word seldom has more places than this among the best plays. */
const PLACES_A_WORD = 30;

/**
 * Up to `limit` top-scoring words, each at its best place, best first. None forms a slur, or spends a blank that it
 * need not.
 */
export function suggestPlays(lexicon: Lexicon, position: RackAndBoard, limit: number): ScoredPlay[] {
  const generator = generatorFor(lexicon, position);
  const rack = new Rack(position.rack, generator.grid.alphabet);
  const byWord = new Map<string, Candidate>();
  for (const play of bestPlays({ lexicon, generator, rack }, byScore, 1 + (limit - 1) * PLACES_A_WORD)) {
    const word = facesOf(play.word, position.rules.tiles);
    if (byWord.size < limit && !byWord.has(word)) byWord.set(word, play);
  }
  return [...byWord.values()].map(scoredPlayOf);
}

/** A candidate as players write it. */
export function scoredPlayOf(play: Candidate): ScoredPlay {
  const { word, score, bookBonus } = play;
  return { at: coordinateOf(play), word, score, ...(bookBonus > 0 && { bookBonus }) };
}
