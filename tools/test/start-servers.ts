import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
// eslint-disable-next-line @nx/enforce-module-boundaries -- Jest maps no module names in its global set-up
import { HOW_TO_GET_SERVERS, missingServers, startServers } from '../stack/servers';

const NEED_NO_SERVERS = /^(?:libs\/(?!platform)[\w-]+|apps\/(?!e2e)[\w-]+)(?:\/|$)/;

/** What the run's end has to do. Jest loads set-up and tear-down apart, so it is handed over as a global. */
export const run = globalThis as { afterAllTests?: () => Promise<void> | void };

/** Jest's global set-up: one RabbitMQ and one Redis for the whole run. Each test keeps to a namespace of its own. */
export default async function setUp({ nonFlagArgs: paths }: { nonFlagArgs: readonly string[] }): Promise<void> {
  if (paths.length > 0 && paths.every((path) => NEED_NO_SERVERS.test(path))) return;
  const missing = missingServers();
  if (missing.length > 0) {
    const message = `${missing.join(' and ')} not found. ${HOW_TO_GET_SERVERS}`;
    if (process.env['CI'] === 'true') throw new Error(message);
    const warn = (): void => console.warn(`\n*** SKIPPED: every test of the distributed mode. ***\n${message}\n`);
    warn();
    run.afterAllTests = warn;
    return;
  }
  const folder = mkdtempSync(join(tmpdir(), 'wordmill-servers-'));
  const servers = await startServers(folder);
  Object.assign(process.env, servers.urls);
  run.afterAllTests = async () => {
    await servers.stop();
    rmSync(folder, { recursive: true, force: true });
  };
}
