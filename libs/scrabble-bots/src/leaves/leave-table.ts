import type { Rack } from '../generator/rack';
import type { LeaveValues } from './leave-values';

/** The value of keeping some of a rack's slots. Thousands of plays share a few leaves, so each is valued once. */
export function leaveTable(rack: Rack, leaves: LeaveValues): (kept: number) => number {
  const values = new Float64Array(rack.full + 1).fill(NaN);
  return (kept) => {
    if (Number.isNaN(values[kept])) values[kept] = leaves(rack.tilesIn(kept));
    return values[kept]!;
  };
}
