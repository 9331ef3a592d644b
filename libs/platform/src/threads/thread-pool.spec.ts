import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { temporaryFolders } from '../testing/surroundings';
import { ThreadPool } from './thread-pool';

// A pool's name is then its file, which need not be built.
jest.mock('@wordmill/runtime', () => ({ threadFile: (file: string) => file }));

const THREAD = `exports.run = ({ name, input }) => {
  if (name === 'die') process.exit(1);
  while (name === 'spin');
  return { output: input };
};`;
const file = join(temporaryFolders()(), 'thread.cjs');
writeFileSync(file, THREAD);

it.each(['spin', 'die'] as const)(
  'runs the tasks that waited for a thread which a task to %s has ended',
  async (task) => {
    const pool = new ThreadPool<Record<'spin' | 'die' | 'echo', (input: number) => number>>(file, { maxThreads: 1 });
    await pool.run('echo', 0);
    const canceller = new AbortController();
    const ended = pool.run(task, 0, { signal: canceller.signal }).catch(() => 'ended');
    const waiting = [pool.run('echo', 1), pool.run('echo', 2, { signal: new AbortController().signal })];
    await nextTurn();
    if (task === 'spin') canceller.abort();
    expect(await Promise.all([ended, ...waiting])).toEqual(['ended', 1, 2]);
    await pool.close();
  },
);

it('runs tasks in the order in which they came, while others keep coming', async () => {
  const pool = new ThreadPool<Record<'echo', (input: number) => number>>(file, { maxThreads: 1 });
  const order: number[] = [];
  let next = 0;
  const keepAsking = async () => {
    while (next < 20) order.push(await pool.run('echo', next++, { signal: new AbortController().signal }));
  };
  await Promise.all(Array.from({ length: 4 }, keepAsking));
  await pool.close();
  expect(order).toEqual([...Array(20).keys()]);
});
