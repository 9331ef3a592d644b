import fc from 'fast-check';
import { ArrayQueue } from './array-queue';
import { LinkedQueue } from './linked-queue';
import { EmptyQueueError, FullQueueError } from './queue';

const outcome = (action) => {
  try {
    return action();
  } catch (error) {
    return (error as Error).constructor;
  }
};

/** What each operation does to a plain array. */
const model = {
  add: (items, item, capacity) => (items.length < capacity ? items.push(item) > 0 : FullQueueError),
  offer: (items, item, capacity) => items.length < capacity && items.push(item) > 0,
  element: (items) => (items.length > 0 ? items[0] : EmptyQueueError),
  peek: (items) => items[0],
  remove: (items) => (items.length > 0 ? items.shift() : EmptyQueueError),
  poll: (items) => items.shift(),
};

describe.each([ArrayQueue, LinkedQueue])('%p', (Kind) => {
  it('behaves as a plain array does, under any run of operations', () => {
    const operation = fc.constantFrom('add', 'add', 'offer', 'offer', 'element', 'peek', 'remove', 'poll');
    const item = fc.oneof(fc.integer(), fc.constantFrom(undefined, null, '', 0, false));
    const steps = fc.array(fc.tuple(operation, item), { maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(steps, fc.constantFrom(0, 1, 9, Infinity), (run, capacity) => {
        const queue = new Kind(capacity);
        const items = [];
        for (const [name, value] of run) {
          expect(outcome(() => queue[name](value))).toBe(model[name](items, value, capacity));
          expect([queue.size, ...queue]).toEqual([items.length, ...items]);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it.each([0, 3, 7])('keeps its order when it grows after %i items have left', (gone) => {
    const queue = new Kind();
    for (let i = 0; i < gone; i++) queue.add('gone');
    for (let i = 0; i < gone; i++) queue.remove();
    for (const letter of 'abcdefghijk') queue.add(letter);
    expect(queue.toString()).toBe('a b c d e f g h i j k');
  });
});
