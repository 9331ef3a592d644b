import { bookRecords } from '@wordmill/contracts';
import { findRabbit, findRedis } from '@wordmill/stack';
import { FAULTS } from './faults';
import type { Fault } from './faults/fault';
import { load } from './load';
import { Rig } from './rig/rig';
import { NAMESPACE } from './rig/store-window';
import { trial } from './trial';
import { until } from './until';

/** Past the bounds of a trial itself, so that it is the trial which says what went wrong. */
const TIMEOUT_MS = 600_000;

/** `npm run chaos` has the rest. */
const QUICK_FAULTS = [
  'kill-worker-as-it-counts',
  'kill-gateway',
  'kill-one-process',
  'deliver-twice',
  'wipe-rabbitmq',
  'restart-redis',
  'freeze-redis',
  'cut-uploads',
];

/** What a store would do that acknowledged a write and did not keep it. */
const amnesia: Fault = {
  name: 'amnesia',
  description: 'a book that was ready vanishes from the store',
  async strike({ rig, run }) {
    const isUsed = (label: string) => label.endsWith(': words');
    const label = await until('a book to be used', () => [...run.transcript.keys()].find(isUsed), run.caller);
    const book = `${run.name} ${label.replace(': words', '')}`;
    await rig.store.client
      .multi()
      .del(`${NAMESPACE}:record:${bookRecords.name}:${book}`)
      .zRem(`${NAMESPACE}:ids:${bookRecords.name}`, book)
      .exec();
  },
};

(findRabbit() && findRedis() ? describe : describe.skip)('Wordmill under faults', () => {
  let rig: Rig;
  beforeAll(async () => void (rig = await Rig.start({ replicas: ['game-service'] })), TIMEOUT_MS);
  afterAll(() => rig.stop());

  it.each(QUICK_FAULTS)(
    'loses and doubles nothing: %s',
    async (name) => {
      const { failures, run } = await trial(
        rig,
        1,
        FAULTS.find((fault) => fault.name === name)!,
      );
      if (failures.length > 0) await rig.mend();
      expect(failures).toEqual([]);
      expect(run.games.size).toBeGreaterThanOrEqual(3);
    },
    TIMEOUT_MS,
  );

  it(
    'loses and doubles no move of twenty games at once',
    async () => {
      const { failures, run } = await load(rig, 20);
      expect([failures, run.games.size]).toEqual([[], 20]);
    },
    TIMEOUT_MS,
  );

  it(
    'fails a trial in which an acknowledged book is lost',
    async () => {
      expect((await trial(rig, 1, amnesia)).failures).toEqual([
        expect.stringMatching(/^book "1 amnesia .*": nothing, but/),
      ]);
    },
    TIMEOUT_MS,
  );
});
