import { SCORELESS_LIMIT, valueOf } from '@wordmill/scrabble';
import { Rack } from '../generator/rack';
import type { Visitor } from '../generator/scorer';
import { Shortlist } from '../generator/shortlist';
import { bestPlays, type Candidate, candidateOf, type Judge } from './best-plays';
import type { Turn } from './situation';

/** The generator's steps for one decision. Counting steps, not time, makes a seeded game repeat on any machine. */
const BUDGET = 1_500_000;

/** For each round of the search, how many plays it tries at each ply. Past the last ply, both sides play greedily. */
const ROUNDS: readonly (readonly number[])[] = [
  [12],
  [60],
  [60, 4],
  [60, 12, 3],
  [120, 30, 8, 3],
  [400, 100, 30, 12, 6, 4],
  Array.from({ length: 20 }, () => 1000),
];

/** A play, or `undefined` for a pass. */
type Option = Candidate | undefined;

/** The side to move, the other side, and how many more passes in a row would end the game. */
type Sides = Readonly<{ mine: string; theirs: string; passesLeft: number }>;

/** Negamax with alpha-beta pruning over the most promising plays. A value is the mover's gain on the other side. */
class EndgameSearch {
  private widths: readonly number[] = [];
  private readonly stopAt: number;
  private readonly racks = new Map<string, Readonly<{ rack: Rack; points: readonly number[] }>>();

  constructor(private readonly turn: Turn) {
    this.stopAt = turn.generator.steps + BUDGET;
  }

  best(): Option {
    const { situation, rack } = this.turn;
    const passesLeft = Math.min(2, SCORELESS_LIMIT - situation.scoreless);
    const sides = { mine: rack.tiles, theirs: situation.unseen, passesLeft };
    const plays = bestPlays(this.turn, this.promise(sides), ROUNDS.at(-1)![0]);
    let best: Option = plays[0];
    if (plays.length === 0) return best;
    for (this.widths of ROUNDS) {
      // The best so far goes first, so that a round which the budget cuts short can only improve on it.
      const options: Set<Option> = new Set([best, ...plays.slice(0, this.widths[0]), undefined]);
      let alpha = -Infinity;
      for (const option of options) {
        const value = this.valueAfter(option, sides, 0, alpha, Infinity);
        if (this.spent) return best;
        if (value > alpha) [alpha, best] = [value, option];
      }
    }
    return best;
  }

  private get spent(): boolean {
    return this.turn.generator.steps >= this.stopAt;
  }

  private held(tiles: string): Readonly<{ rack: Rack; points: readonly number[] }> {
    let held = this.racks.get(tiles);
    if (!held) {
      const rack = new Rack(tiles, this.turn.generator.grid.alphabet);
      const pointsIn = (_: unknown, slots: number): number =>
        valueOf(rack.tilesIn(slots), this.turn.situation.rules.tiles);
      this.racks.set(tiles, (held = { rack, points: Array.from({ length: rack.full + 1 }, pointsIn) }));
    }
    return held;
  }

  private pointsOf(tiles: string): number {
    return this.held(tiles).points.at(-1)!;
  }

  /** A first guess at a play's value, which orders the search. It is exact for a play that goes out. */
  private promise({ mine, theirs }: Sides): Judge {
    const { points } = this.held(mine);
    const forGoingOut = 2 * this.pointsOf(theirs);
    return ({ score, kept }) => score + (kept === 0 ? forGoingOut : -2 * points[kept]!);
  }

  private valueAfter(
    option: Option,
    { mine, theirs, passesLeft }: Sides,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    if (!option) {
      if (passesLeft <= 1) return this.pointsOf(theirs) - this.pointsOf(mine);
      return -this.valueOf({ mine: theirs, theirs: mine, passesLeft: passesLeft - 1 }, ply + 1, -beta, -alpha);
    }
    if (option.kept === 0) return option.worth;
    const { grid } = this.turn.generator;
    const filled = grid.lay(option);
    const next = { mine: theirs, theirs: this.held(mine).rack.tilesIn(option.kept), passesLeft: 2 };
    const reply = this.valueOf(next, ply + 1, option.score - beta, option.score - alpha);
    grid.lift(filled);
    return option.score - reply;
  }

  private valueOf(sides: Sides, ply: number, alpha: number, beta: number): number {
    if (this.spent) return 0;
    const width = this.widths[ply] ?? 1;
    const [shortlist, judge] = [new Shortlist(width, candidateOf), this.promise(sides)];
    const { generator, lexicon } = this.turn;
    const visit: Visitor = (sighting) => shortlist.offer(sighting, judge(sighting));
    const search = { rack: this.held(sides.mine).rack, visit, spareBlanks: false };
    generator.generate(lexicon.all, search, this.stopAt - generator.steps);
    const options: Option[] = shortlist.best();
    if (options.length < width) options.push(undefined);
    let best = -Infinity;
    for (const option of options) {
      best = Math.max(best, this.valueAfter(option, sides, ply, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }
}

/** The best play, or `undefined` for a pass, when the bag is empty and the unseen tiles are one opponent's rack. */
export function searchEndgame(turn: Turn): Candidate | undefined {
  return new EndgameSearch(turn).best();
}
