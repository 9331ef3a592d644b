import { ENGLISH_TILES, type Rules, STANDARD_RULES } from '@wordmill/scrabble';
import { Rack } from '../generator/rack';
import { estimatedLeaves } from './estimate';
import { featuresOf } from './features';
import englishWeights from './english-weights.json';

/** How many more points the turns to come will bring for keeping these sorted tiles than for keeping none. */
export type LeaveValues = (leave: string) => number;

/** Fitted to matches on books of 1,200 to 6,500 words, where weights of 0.3 to 0.6 won most. */
const RICHNESS = { fullAt: 50_000, exponent: 0.28 } as const;

const REMEMBERED_LEAVES = 100_000;

/** Values a leave as the sum of its features' weights. */
export function weightedLeaves(weights: Readonly<Record<string, number>>): LeaveValues {
  const table = new Map(Object.entries(weights));
  const remembered = new Map<string, number>();
  return (leave) => {
    let value = remembered.get(leave);
    if (value === undefined) {
      if (remembered.size === REMEMBERED_LEAVES) remembered.clear();
      value = featuresOf(leave).reduce((sum, feature) => sum + (table.get(feature) ?? 0), 0);
      remembered.set(leave, value);
    }
    return value;
  };
}

const trained = weightedLeaves(englishWeights);

function isAsTrained({ tiles, rackSize, bonus }: Rules): boolean {
  const english = Object.entries(ENGLISH_TILES);
  return (
    rackSize === STANDARD_RULES.rackSize &&
    bonus === STANDARD_RULES.bonus &&
    Object.keys(tiles).length === english.length &&
    english.every(([tile, { count, value }]) => tiles[tile]?.count === count && tiles[tile].value === value)
  );
}

/**
 * The values learnt by self-play for the English tiles, rack and bonus; for any others, an estimate. Good tiles pay
 * only if there are long words to make of them, so with fewer `words` to play from, every leave matters less.
 */
export function leaveValuesFor(rules: Rules, words: number): LeaveValues {
  const leaves = isAsTrained(rules) ? trained : estimatedLeaves(rules);
  const weight = Math.min(1, (words / RICHNESS.fullAt) ** RICHNESS.exponent);
  return (leave) => weight * leaves(leave);
}

/** The value of keeping some of a rack's slots. Thousands of plays share a few leaves, so each is valued once. */
export function leaveTable(rack: Rack, leaves: LeaveValues): (kept: number) => number {
  const values = new Float64Array(rack.full + 1).fill(NaN);
  return (kept) => {
    if (Number.isNaN(values[kept])) values[kept] = leaves(rack.tilesIn(kept));
    return values[kept]!;
  };
}

/** An equity as it is shown. */
export const tenths = (equity: number): number => Math.round(10 * equity) / 10 + 0;
