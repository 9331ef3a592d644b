import { hashText } from '../hash';
import { FrequencySketch } from './frequency-sketch';
import type { CacheReplacementPolicy } from './policy';
import { SlotLists } from './slot-lists';

const [WINDOW, PROBATION, PROTECTED] = [0, 1, 2];

// The paper's 1% window suits storage traces. Words come in bursts (a name, a scene), which a wider one catches.
const WINDOW_SHARE = 0.1;
const PROTECTED_SHARE = 0.8;

/**
 * W-TinyLFU (Einziger, Friedman and Manes, "TinyLFU: A Highly Efficient Cache Admission Policy"). New keys enter a
 * small LRU window. One that falls out of it displaces a key of the main cache only if it was lately used more often.
 * The main cache is a segmented LRU: a use moves a key from probation to the protected part. Amortised O(1).
 */
export class WTinyLfuPolicy implements CacheReplacementPolicy {
  private readonly lists: SlotLists;
  private readonly sizes = [0, 0, 0];
  private readonly segments: Uint8Array;
  private readonly hashes: Int32Array;
  private readonly sketch: FrequencySketch;
  private readonly windowLimit: number;
  private readonly protectedLimit: number;

  constructor(capacity: number) {
    this.lists = new SlotLists(capacity, this.sizes.length);
    this.segments = new Uint8Array(capacity);
    this.hashes = new Int32Array(capacity);
    this.sketch = new FrequencySketch(capacity);
    this.windowLimit = Math.ceil(capacity * WINDOW_SHARE);
    this.protectedLimit = Math.floor((capacity - this.windowLimit) * PROTECTED_SHARE);
  }

  added(slot: number, key: string): void {
    this.hashes[slot] = hashText(key);
    this.sketch.record(this.hashes[slot]);
    this.enter(WINDOW, slot);
    if (this.sizes[WINDOW]! > this.windowLimit) this.move(this.lists.oldest(WINDOW), PROBATION);
  }

  used(slot: number): void {
    this.sketch.record(this.hashes[slot]!);
    this.move(slot, this.segments[slot] === WINDOW ? WINDOW : PROTECTED);
    if (this.sizes[PROTECTED]! > this.protectedLimit) this.move(this.lists.oldest(PROTECTED), PROBATION);
  }

  // When the resident loses, the key that is added next pushes the candidate from the window into its place.
  evict(): number {
    const candidate = this.lists.oldest(WINDOW);
    const resident = this.lists.isEmpty(PROBATION) ? candidate : this.lists.oldest(PROBATION);
    const admitted = this.sketch.estimate(this.hashes[candidate]!) > this.sketch.estimate(this.hashes[resident]!);
    const loser = admitted ? resident : candidate;
    this.leave(loser);
    return loser;
  }

  private move(slot: number, segment: number): void {
    this.leave(slot);
    this.enter(segment, slot);
  }

  private enter(segment: number, slot: number): void {
    this.segments[slot] = segment;
    this.sizes[segment]!++;
    this.lists.append(segment, slot);
  }

  private leave(slot: number): void {
    this.sizes[this.segments[slot]!]!--;
    this.lists.remove(slot);
  }
}
