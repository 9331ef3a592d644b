import { Module } from '@nestjs/common';
import { derivedRecords, Problem, researchTopics } from '@wordmill/contracts';
import { startInProcess, until } from '@wordmill/platform/testing';
import { Runs } from './runs';

@Module({ providers: [Runs, { provide: 'another worker', useClass: Runs }] })
class TwoWorkers {}

describe('a long question', () => {
  let system, runs, elsewhere;
  beforeAll(async () => {
    system = await startInProcess({ modules: [TwoWorkers] });
    [runs, elsewhere] = [system.app.get(Runs), system.app.get('another worker')];
  });
  afterAll(() => system.stop());

  function start(key) {
    const run: any = {};
    const perform = (signal) =>
      new Promise((resolve, reject) => {
        Object.assign(run, { signal, resolve, reject });
        signal.addEventListener('abort', reject);
      });
    runs.start({ key, versions: [], steps: 1, perform });
    return run;
  }
  const statusOf = async (key) => (await elsewhere.outcomeOf(key))?.status;

  it('is known to every worker while it runs, and its answer for an hour', async () => {
    const run = start('kept');
    await until(async () => (await statusOf('kept')) === 'working');
    system.clock.advance(60_000);
    await until(async () => (await statusOf('kept')) === 'working');
    run.resolve('the answer');
    await until(async () => (await statusOf('kept')) === 'stored');

    system.clock.advance(59 * 60_000);
    expect(String(await system.blobs.readAll((await elsewhere.outcomeOf('kept')).blob))).toBe('the answer');
    system.clock.advance(2 * 60_000);
    expect(await statusOf('kept')).toBeUndefined();
    await until(async () => (system.clock.advance(60_000), !(await system.store.get(derivedRecords, 'kept'))));
  });

  it('stops when the last of its callers has gone', async () => {
    const run = start('left');
    const heard: unknown[] = [];
    await system.bus.subscribe(researchTopics.waiting, (news) => heard.push(news));
    const tell = async (caller, hasGone) => {
      const before = heard.length;
      system.bus.broadcast(researchTopics.waiting, { run: 'left', caller, hasGone });
      await until(() => heard.length > before);
    };
    await tell('one', false);
    await tell('two', false);
    await tell('one', true);
    expect(run.signal.aborted).toBe(false);
    await tell('two', true);
    expect(run.signal.aborted).toBe(true);
    await until(async () => (await runs.outcomeOf('left')) === undefined);
  });

  it('tells of its failure once, and may then be asked afresh', async () => {
    start('failed').reject(new Problem('question-too-long', 'Too long.'));
    await expect(until(() => runs.outcomeOf('failed').then(() => false))).rejects.toMatchObject({
      code: 'question-too-long',
    });
    expect(await statusOf('failed')).toBeUndefined();
  });
});
