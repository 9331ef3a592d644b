// Also `@wordmill/platform/testing`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ManualClock } from '@wordmill/kernel';
import { Blobs } from '../blobs';
import { Bus } from '../bus/bus';
import { embeddedPorts } from '../service/ports';
import { type Plan, startPlan } from '../service/start';
import type { Environment } from '../settings/environment';
import { Store } from '../store/store';

export { gate, until } from './surroundings';

/**
 * Builds services inside the test, on real SQLite and blobs in a folder of their own. Their clock stands still until
 * the test moves it, and their chores run once at the start and again whenever it passes their interval.
 */
export async function startInProcess(plan: Pick<Plan, 'modules' | 'app' | 'defaults'>, variables: Environment = {}) {
  const [folder, clock] = [mkdtempSync(join(tmpdir(), 'wordmill-')), new ManualClock()];
  const environment = { WORDMILL_DATA: folder, WORDMILL_LOG_LEVEL: 'error', ...variables };
  const running = await startPlan({ ...plan, name: 'standalone', ports: embeddedPorts }, environment, clock);
  const { app } = running;
  const stop = async () => {
    await running.stop();
    rmSync(folder, { recursive: true, force: true });
  };
  return { app, clock, bus: app.get(Bus), store: app.get(Store), blobs: app.get(Blobs), stop };
}

export type InProcess = Awaited<ReturnType<typeof startInProcess>>;
