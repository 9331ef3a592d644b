import { setImmediate as nextTurn } from 'node:timers/promises';
import { Gate } from './step-runner';

it('runs work side by side, but a suspect alone, whether or not its neighbours fail', async () => {
  const gate = new Gate();
  const log: string[] = [];
  const run = (name: string) =>
    gate.run(name === 'suspect', async () => {
      log.push(`+${name}`);
      await nextTurn();
      log.push(`-${name}`);
      throw new Error(name);
    });
  await Promise.allSettled(['a', 'b', 'suspect', 'c', 'd'].map(run));
  expect(log.join(' ')).toBe('+a +b -a -b +suspect -suspect +c +d -c -d');
});
