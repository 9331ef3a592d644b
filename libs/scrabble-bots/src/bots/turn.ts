import type { Move } from '@wordmill/scrabble';
import type { Generator } from '../generator/generator';
import { coordinateOf, type Run } from '../generator/grid';
import { generatorFor } from '../generator/list-plays';
import { Rack } from '../generator/rack';
import type { Lexicon } from '../graph/lexicon';
import type { Situation } from './situation';

/** A situation laid out for searching. */
export type Turn = Readonly<{ situation: Situation; lexicon: Lexicon; generator: Generator; rack: Rack }>;

/** Lays a situation out. It holds until the next is laid out, since turns share a generator. */
export function turnOf(lexicon: Lexicon, situation: Situation): Turn {
  const generator = generatorFor(situation);
  return { situation, lexicon, generator, rack: new Rack(situation.rack, generator.grid.alphabet) };
}

/** The move that makes a play. */
export function playOf(run: Run): Move {
  return { type: 'play', at: coordinateOf(run), word: run.word };
}

/** Whether the bag is full enough for an exchange. */
export function mayExchange({ bag, rules }: Situation): boolean {
  return bag >= rules.rackSize;
}
