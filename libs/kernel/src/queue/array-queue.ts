import { Queue } from './queue';

const FIRST_LENGTH = 8;

/** A queue in a circular buffer that doubles when it fills. */
export class ArrayQueue<T> extends Queue<T> {
  // The length is a power of two, so a mask wraps an index.
  private slots = new Array<T | undefined>(FIRST_LENGTH);
  private front = 0;
  private count = 0;

  get size(): number {
    return this.count;
  }

  peek(): T | undefined {
    return this.slots[this.front];
  }

  poll(): T | undefined {
    if (this.count === 0) return undefined;
    const item = this.slots[this.front];
    this.slots[this.front] = undefined;
    this.front = this.slotOf(1);
    this.count--;
    return item;
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let place = 0; place < this.count; place++) yield this.slots[this.slotOf(place)] as T;
  }

  protected append(item: T): void {
    if (this.count === this.slots.length) this.grow();
    this.slots[this.slotOf(this.count++)] = item;
  }

  private slotOf(place: number): number {
    return (this.front + place) & (this.slots.length - 1);
  }

  private grow(): void {
    const larger = new Array<T | undefined>(this.slots.length * 2);
    for (let place = 0; place < this.count; place++) larger[place] = this.slots[this.slotOf(place)];
    this.slots = larger;
    this.front = 0;
  }
}
