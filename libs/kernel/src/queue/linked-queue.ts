import { Queue } from './queue';

interface Link<T> {
  readonly item: T;
  next: Link<T> | undefined;
}

/** A queue in a singly linked list. */
export class LinkedQueue<T> extends Queue<T> {
  private front: Link<T> | undefined;
  private back: Link<T> | undefined;
  private count = 0;

  get size(): number {
    return this.count;
  }

  peek(): T | undefined {
    return this.front?.item;
  }

  poll(): T | undefined {
    if (!this.front) return undefined;
    const { item, next } = this.front;
    this.front = next;
    if (!next) this.back = undefined;
    this.count--;
    return item;
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let link = this.front; link; link = link.next) yield link.item;
  }

  protected append(item: T): void {
    const link: Link<T> = { item, next: undefined };
    if (this.back) this.back.next = link;
    else this.front = link;
    this.back = link;
    this.count++;
  }
}
