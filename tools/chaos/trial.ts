import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@wordmill/kernel';
import { differences } from './checker';
import type { Fault } from './faults/fault';
import type { Deployment } from './rig/deployment';
import type { Rig } from './rig/rig';
import { until } from './until';
import { Caller } from './work/caller';
import type { Run } from './work/run';
import { EVERYDAY_USERS, layTable, takeStock, type Users, work } from './work/work';

const PAUSE_MS = 100;
/** How many work at once in the undisturbed run, which a crowd would disturb. */
const CALM_USERS = 10;
const LONGEST_TRIAL_MS = 8 * 60_000;

/** How a trial went. */
export interface Verdict {
  /** Empty if it passed. */
  readonly failures: readonly string[];
  readonly run: Run;
}

export function newRun(name: string, deployment: Deployment, signal: AbortSignal, habits: Partial<Run> = {}): Run {
  return {
    name,
    caller: new Caller(deployment.urls, signal),
    transcript: new Map(),
    games: new Map(),
    moveMs: [],
    pause: () => Promise.resolve(),
    seated: () => Promise.resolve(),
    ...habits,
  };
}

/** Does the same rounds on the undisturbed Wordmill, and says what `run` saw otherwise. */
export async function check(rig: Rig, run: Run, users: Users, rounds: ReadonlyMap<string, number>): Promise<string[]> {
  await takeStock(run);
  const calm = newRun(run.name, rig.undisturbed, run.caller.signal);
  await layTable(calm);
  const everyone = Object.entries(users);
  while (everyone.length > 0) {
    await work(calm, Object.fromEntries(everyone.splice(0, CALM_USERS)), (user, done) => done < rounds.get(user)!);
  }
  await takeStock(calm);
  return differences(calm.transcript, run.transcript);
}

/** Runs `attempt` for a bounded time. The first thing that it throws ends all of its work, and is its one failure. */
export async function judged(attempt: (signal: AbortSignal) => Promise<string[]>): Promise<string[]> {
  const ender = new AbortController();
  setMaxListeners(0, ender.signal);
  const timer = setTimeout(() => ender.abort(new Error('The trial ran out of time.')), LONGEST_TRIAL_MS);
  try {
    return await attempt(ender.signal);
  } catch (error) {
    return [error instanceof Error ? error.message : String(error)];
  } finally {
    clearTimeout(timer);
    ender.abort();
  }
}

/** Strikes while users upload, play and ask; they go on until all is well again. Then checks what they saw. */
export async function trial(rig: Rig, seed: number, fault: Fault): Promise<Verdict> {
  const target = fault.strikesOneProcess ? await rig.oneProcess() : rig.services;
  const name = `${seed} ${fault.name}`;
  let run!: Run;
  let striking = Promise.resolve();
  const failures = await judged(async (signal) => {
    run = newRun(name, target, signal, { pause: () => sleep(PAUSE_MS) });
    const random = seededRandom(name);
    await layTable(run);

    let isOver = false;
    const strike = async (): Promise<void> => {
      const moves = 3 + random.below(12);
      await until('the games to get under way', () => run.moveMs.length >= moves, { signal, everyMs: 10 });
      await fault.strike({ rig, target, run, random });
      await target.ready();
      isOver = true;
    };
    striking = strike();
    const [rounds] = await Promise.all([work(run, EVERYDAY_USERS, (_, done) => done === 0 || !isOver), striking]);

    const { lostConnections } = run.caller;
    return [
      ...(await check(rig, run, EVERYDAY_USERS, rounds)),
      ...(lostConnections > 0 && !fault.endsGateway ? [`${lostConnections} requests got no answer at all.`] : []),
    ];
  });
  // A fault that outlived its trial would strike the next.
  await striking.catch(() => undefined);
  return { failures: [...failures, ...target.ended.map((app) => `The ${app} is not running.`)], run };
}
