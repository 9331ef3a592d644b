import type { ErrorCode } from '@wordmill/contracts';
import type { Random } from '@wordmill/kernel';
import type { Deployment } from '../rig/deployment';
import type { Rig } from '../rig/rig';
import type { HeldStep } from '../rig/store-window';
import { until } from '../until';
import type { Run } from '../work/run';

/** What a fault finds when it strikes: users are at work on `target`. */
export interface Scene {
  readonly rig: Rig;
  readonly target: Deployment;
  readonly run: Run;
  readonly random: Random;
}

/** Something that goes wrong. It comes from outside: the product has no hook for it. */
export interface Fault {
  readonly name: string;
  readonly description: string;
  readonly strikesOneProcess?: boolean;
  /** Whether callers may lose their connections. Otherwise every request must be answered. */
  readonly endsGateway?: boolean;
  readonly needsSmallDisk?: boolean;
  /** Does the harm, throws unless it is met as promised, and takes the cause away. It restarts only what it ended. */
  strike(scene: Scene): Promise<void>;
}

/** Waits until `/readyz` names a part. */
export async function untilNamed({ target, run }: Scene, part: string): Promise<void> {
  await until(`/readyz to name the ${part}`, async () => (await target.away()).includes(part), run.caller);
}

/** Waits until users have had a few more 503s with this code, which also shows that the fault has bitten. */
export async function untilRefused({ run: { caller } }: Scene, code: ErrorCode = 'service-unavailable'): Promise<void> {
  const before = caller.refusals.length;
  const isEnough = (): boolean =>
    caller.refusals.slice(before).filter(({ problem }) => problem.code === code).length >= 3;
  await until(`callers to be told ${code}`, isEnough, caller);
}

/** Waits until an outage shows both in `/readyz` and to users. */
export async function untilMissed(scene: Scene, part: string): Promise<void> {
  await Promise.all([untilNamed(scene, part), untilRefused(scene)]);
}

/** Leaves the worker frozen with a step in hand, so that the next signal is sure to find it there. */
export function catchWorker(
  { rig, target, run }: Scene,
  what: string,
  isWanted: (step: HeldStep) => boolean,
): Promise<HeldStep> {
  const look = async (): Promise<HeldStep | undefined> => {
    if (!(await rig.store.heldSteps()).some(isWanted)) return undefined;
    const worker = target.program('analysis-worker');
    worker.signal('SIGSTOP');
    const held = (await rig.store.heldSteps()).find(isWanted);
    if (!held) worker.signal('SIGCONT');
    return held;
  };
  return until(`a worker that ${what}`, look, { signal: run.caller.signal, everyMs: 5 });
}

export const isCounting = ({ step }: HeldStep): boolean => typeof step === 'number';
