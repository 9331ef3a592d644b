import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type Reading, readingsIn, type Trend, trendOf } from './memory';
import type { Rig, RigOptions } from './rig/rig';
import { check, judged, newRun } from './trial';
import { EVERYDAY_USERS, layTable, work } from './work/work';

const READ_EVERY_MS = 2000;
const ROUNDS_A_BATCH = 4;
/** The same texts come round again. Ever new ones would go on filling the caches, which would pass for a leak. */
const DIFFERENT_BATCHES = 10;

export const SOAK_RIG: RigOptions = {
  variables: {
    NODE_OPTIONS: `--import ${pathToFileURL(join(__dirname, 'rig', 'collect-garbage.mjs')).href}`,
    // So that a text has been swept, and is analysed afresh, when it comes again.
    WORDMILL_SWEEP_SECONDS: '3',
    WORDMILL_KEEP_DELETED_DAYS: '0',
  },
};

export interface SoakReport {
  readonly failures: readonly string[];
  readonly moves: number;
  readonly games: number;
  /** By service; `standalone` is the one-process mode. */
  readonly trends: ReadonlyMap<string, Trend>;
}

async function watchMemory({ services, undisturbed }: Rig, endsAt: number): Promise<Map<string, Trend>> {
  const readings = new Map<string, Reading[]>([...services.apps, ...undisturbed.apps].map((app) => [app, []]));
  for (; Date.now() < endsAt; await sleep(READ_EVERY_MS)) {
    for (const url of [...services.urls, ...undisturbed.urls]) {
      const metrics = await (await fetch(`${url}/metrics`)).text();
      for (const [service, reading] of readingsIn(metrics)) readings.get(service)?.push(reading);
    }
  }
  return new Map([...readings].map(([service, series]) => [service, trendOf(series)]));
}

/** Keeps both modes at work, checks each batch of one against the other, and watches the memory of every process. */
export async function soak(rig: Rig, minutes: number): Promise<SoakReport> {
  const endsAt = Date.now() + minutes * 60_000;
  const failures: string[] = [];
  let [moves, games] = [0, 0];
  const keepBusy = async (): Promise<void> => {
    for (let batch = 1; Date.now() < endsAt; batch++) {
      const found = await judged(async (signal) => {
        const run = newRun(`soak ${batch % DIFFERENT_BATCHES}`, rig.services, signal);
        await layTable(run);
        const rounds = await work(run, EVERYDAY_USERS, (_, done) => done < ROUNDS_A_BATCH);
        [moves, games] = [moves + run.moveMs.length, games + run.games.size];
        return check(rig, run, EVERYDAY_USERS, rounds);
      });
      failures.push(...found);
    }
  };
  const [trends] = await Promise.all([watchMemory(rig, endsAt), keepBusy()]);
  for (const [service, { isFlat }] of trends) if (!isFlat) failures.push(`The memory of the ${service} grows.`);
  return { failures, moves, games, trends };
}
