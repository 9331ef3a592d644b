import { setTimeout as sleep } from 'node:timers/promises';
import { bookRoutes, gameRoutes, type GameView } from '@wordmill/contracts';
import { differences } from '../checker';
import { until } from '../until';
import { deleteBook, settledBook } from '../work/librarian';
import { tableBook } from '../work/run';
import { prose } from '../work/texts';
import { catchWorker, type Fault } from './fault';

const CLOCK_SECONDS = 6;
const OUTDATED_BOOKS = 5;

const rereadingKilled: Fault = {
  name: 'kill-as-books-are-reread',
  description: 'kill -9 of the worker and the dictionary-service while they read outdated books again',
  async strike(scene) {
    const { rig, target, run, random } = scene;
    const names = Array.from({ length: OUTDATED_BOOKS }, (_, i) => `outdated ${run.name} ${i}`);
    const counts = async (): Promise<Map<string, unknown>> =>
      new Map(
        await Promise.all(names.map(async (name) => [name, (await settledBook(run.caller, name)).stats] as const)),
      );
    for (const name of names) await run.caller.call(bookRoutes.put, { params: { name }, body: prose(40_000, random) });
    const before = await counts();

    // The library is looked over when the service starts, as it would be after an upgrade.
    await target.program('dictionary-service').kill();
    for (const name of names) await rig.store.outdate(name);
    await target.start('dictionary-service');
    await catchWorker(scene, 'reads a book again', ({ book = '' }) => names.includes(book));
    await Promise.all([target.program('analysis-worker').kill(), target.program('dictionary-service').kill()]);
    await target.start('dictionary-service');
    const meanwhile = await counts();
    await target.start('analysis-worker');

    for (const name of names)
      await until(`"${name}" to be read again`, async () => !(await rig.store.isOutdated(name)), run.caller);
    const [difference] = [...differences(before, meanwhile), ...differences(before, await counts())];
    if (difference) throw new Error(difference);
    for (const name of names) await deleteBook(run.caller, name);
  },
};

const clocksStopped: Fault = {
  name: 'kill-as-a-clock-runs',
  description: "kill -9 of the game-service, for longer than a player's clock has left",
  async strike({ target, run: { caller, name } }) {
    const players = [{ name: 'North' }, { name: 'South' }];
    const options = { clock: { seconds: CLOCK_SECONDS } };
    const { game } = await caller.call(gameRoutes.create, {
      body: { kind: 'scrabble', books: [tableBook({ name })], players, options },
    });
    const now = (): Promise<GameView> => caller.call(gameRoutes.get, { params: game });
    await target.program('game-service').kill();
    await sleep(1000 * CLOCK_SECONDS);
    await target.start('game-service');
    if ((await now()).status === 'over')
      throw new Error('A player was charged for the time that the service was down.');

    await until('the flag to fall', async () => (await now()).status === 'over', caller);
    const ended = await now();
    if (!('ending' in ended) || ended.ending !== 'time') throw new Error('The game did not end on time.');
    await caller.call(gameRoutes.remove, { params: game });
  },
};

/** Faults that meet work which no request drives. */
export const backgroundFaults: readonly Fault[] = [rereadingKilled, clocksStopped];
