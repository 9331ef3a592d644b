import type { Run } from './grid';
import type { Sighting } from './scorer';

/** A placement worth keeping, with the `worth` that it was ranked by. */
export type Candidate = Run & Readonly<{ score: number; kept: number; worth: number }>;

/** Keeps the best `limit` placements offered, in bounded memory. Of equals the earlier wins, whatever the limit. */
export class Shortlist {
  private readonly candidates: Candidate[] = [];
  private floor = -Infinity;

  constructor(
    private readonly limit: number,
    private readonly accepts?: (run: Run) => boolean,
  ) {}

  offer(sighting: Sighting, worth: number): void {
    if (worth <= this.floor) return;
    const run = sighting.run();
    if (this.accepts?.(run) === false) return;
    const { score, kept } = sighting;
    this.candidates.push({ start: run.start, step: run.step, word: run.word, score, kept, worth });
    if (this.candidates.length >= 2 * this.limit) this.floor = this.best().at(-1)?.worth ?? Infinity;
  }

  /** Best first. */
  best(): readonly Candidate[] {
    this.candidates.sort((a, b) => b.worth - a.worth);
    this.candidates.splice(this.limit);
    return this.candidates;
  }
}
