import { bestPlays, byScore } from '../bots/best-plays';
import { coordinateOf } from '../generator/grid';
import { generatorFor, type ScoredPlay } from '../generator/list-plays';
import type { Position } from '../generator/position';
import { Rack } from '../generator/rack';
import type { Lexicon } from '../graph/lexicon';

/** Up to `limit` of the top-scoring plays, best first. None forms a slur, or spends a blank that it need not. */
export function suggestPlays(lexicon: Lexicon, position: Position, limit: number): ScoredPlay[] {
  const generator = generatorFor(position);
  const rack = new Rack(position.rack, generator.grid.alphabet);
  return bestPlays(generator, lexicon.all, rack, byScore, limit).map((play) => ({
    at: coordinateOf(play),
    word: play.word,
    score: play.score,
  }));
}
