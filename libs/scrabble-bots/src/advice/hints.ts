import { facesOf } from '@wordmill/scrabble';
import { bestPlays, byScore, type Candidate } from '../bots/best-plays';
import { coordinateOf } from '../generator/grid';
import { generatorFor, type ScoredPlay } from '../generator/list-plays';
import type { Position } from '../generator/position';
import { Rack } from '../generator/rack';
import type { Lexicon } from '../graph/lexicon';

/** A word seldom has more places than this among the best plays. */
const PLACES_A_WORD = 30;

/**
 * Up to `limit` top-scoring words, each at its best place, best first. None forms a slur, or spends a blank that it
 * need not.
 */
export function suggestPlays(lexicon: Lexicon, position: Position, limit: number): ScoredPlay[] {
  const generator = generatorFor(position);
  const rack = new Rack(position.rack, generator.grid.alphabet);
  const byWord = new Map<string, Candidate>();
  for (const play of bestPlays(generator, lexicon.all, rack, byScore, 1 + (limit - 1) * PLACES_A_WORD)) {
    const word = facesOf(play.word, position.rules.tiles);
    if (byWord.size < limit && !byWord.has(word)) byWord.set(word, play);
  }
  return [...byWord.values()].map((play) => ({ at: coordinateOf(play), word: play.word, score: play.score }));
}
