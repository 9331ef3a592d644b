/** Thrown by `element` and `remove` on an empty queue. */
export class EmptyQueueError extends Error {
  constructor() {
    super('The queue is empty.');
  }
}

/** Thrown by `add` on a queue that has reached its capacity. */
export class FullQueueError extends Error {
  constructor(capacity: number) {
    super(`The queue is full: it holds ${capacity}.`);
  }
}

/**
 * First in, first out. Each operation comes as a pair: `add`, `element` and `remove` throw where `offer`, `peek` and
 * `poll` report failure.
 */
export abstract class Queue<T> implements Iterable<T> {
  constructor(readonly capacity: number = Infinity) {}

  abstract get size(): number;
  /** The front item, or `undefined` when there is none. */
  abstract peek(): T | undefined;
  /** Takes the front item, or gives `undefined` when there is none. */
  abstract poll(): T | undefined;
  abstract [Symbol.iterator](): Iterator<T>;
  protected abstract append(item: T): void;

  /** Puts an item at the back; `false` when the queue is full. */
  offer(item: T): boolean {
    if (this.size >= this.capacity) return false;
    this.append(item);
    return true;
  }

  /** Puts an item at the back; throws when the queue is full. */
  add(item: T): true {
    if (!this.offer(item)) throw new FullQueueError(this.capacity);
    return true;
  }

  /** The front item; throws when there is none. */
  element(): T {
    if (this.size === 0) throw new EmptyQueueError();
    return this.peek() as T;
  }

  /** Takes the front item; throws when there is none. */
  remove(): T {
    if (this.size === 0) throw new EmptyQueueError();
    return this.poll() as T;
  }

  /** The items from front to back, with spaces between them. */
  toString(): string {
    return Array.from(this, String).join(' ');
  }
}
