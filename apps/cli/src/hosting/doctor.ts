import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isProblem } from '@wordmill/contracts';
import {
  areBlobsElsewhere,
  BLOBS_ELSEWHERE,
  CHECK_SETTINGS_FLAG,
  errorMessage,
  isLoopback,
  openStorage,
  reachBroker,
  readSettings,
  sampleTexts,
  type Settings,
  type Storage,
  tryWriting,
} from '@wordmill/platform/storage';
import { builtFile } from '@wordmill/runtime';
import { environmentOf, type StorageFlags } from '../backup/storage-flags';
import { colour } from '../terminal/colour';
import { EXIT } from '../terminal/exit';
import { printJson } from '../terminal/print';

const GIB = 2 ** 30;
const [LOW_BYTES, FULL_BYTES] = [GIB, GIB / 16];
const ANSWER_MS = 5000;
/** Read by the command line or by Compose, and by no service. */
const OTHER_SETTINGS = ['WORDMILL_SERVER', 'WORDMILL_PUBLISH', 'WORDMILL_PUBLISH_LINE_PORT'];

type Verdict = Readonly<{ status: 'ok' | 'warning' | 'failed' | 'skipped'; detail: string; advice?: string }>;

const ok = (detail: string): Verdict => ({ status: 'ok', detail });
const skipped = (detail: string): Verdict => ({ status: 'skipped', detail });
const warning = (detail: string, advice: string): Verdict => ({ status: 'warning', detail, advice });
const failed = (detail: string, advice: string): Verdict => ({ status: 'failed', detail, advice });

const failure =
  (advice: string) =>
  (error: unknown): Verdict =>
    failed(errorMessage(error), isProblem(error, 'storage-full') ? 'Make room, or delete and purge books.' : advice);

/** Each service knows its own settings, so they are asked. */
function checkSettings(env: NodeJS.ProcessEnv): Verdict {
  const services = [builtFile('apps', 'standalone', 'main.js'), CHECK_SETTINGS_FLAG];
  const { status, stdout, stderr } = spawnSync(process.execPath, services, { env, encoding: 'utf8' });
  if (status !== 0)
    return failed(stderr.replace(/^wordmill: /, '').trim(), 'Wordmill does not start until this is put right.');
  const known = [...stdout.split('\n'), ...OTHER_SETTINGS];
  const unknown = Object.keys(env).filter((name) => name.startsWith('WORDMILL_') && !known.includes(name));
  return unknown.length > 0
    ? warning(`Nothing reads ${unknown.join(', ')}.`, 'Check the spelling against the manual.')
    : ok('Every setting is valid.');
}

async function checkBroker({ AMQP_URL }: Settings): Promise<Verdict> {
  if (!AMQP_URL) return skipped('No AMQP_URL: one process needs no broker.');
  return reachBroker(AMQP_URL).then(
    () => ok(`RabbitMQ answers at ${new URL(AMQP_URL).host}.`),
    failure('Start RabbitMQ, and check the host, user, password and virtual host in AMQP_URL.'),
  );
}

async function checkStore(storage: Storage): Promise<Verdict> {
  await tryWriting.store(storage);
  const risks = await storage.risks();
  return risks.length > 0
    ? warning(risks.join(' '), 'Run Redis with appendonly yes, appendfsync always and maxmemory-policy volatile-lfu.')
    : ok('A record was written and deleted.');
}

async function checkBlobs(storage: Storage): Promise<Verdict> {
  const { store, blobs } = storage;
  await tryWriting.blobs(storage);
  if (await areBlobsElsewhere(store, blobs)) return failed('The books are elsewhere.', BLOBS_ELSEWHERE);
  const { sampled, missing } = await sampleTexts(store, blobs);
  return missing > 0
    ? failed(
        `${missing} of ${sampled} books that were sampled have lost their text.`,
        'Upload them again, or delete them and restore a backup.',
      )
    : ok('A file was written, read by range and deleted.');
}

async function checkSpace({ WORDMILL_DATA }: Settings): Promise<Verdict> {
  let folder = WORDMILL_DATA;
  while (!existsSync(folder)) folder = dirname(folder);
  const { bavail, bsize } = await statfs(folder);
  const detail = `${((bavail * bsize) / GIB).toFixed(1)} GiB are free for ${WORDMILL_DATA}.`;
  if (bavail * bsize >= LOW_BYTES) return ok(detail);
  return (bavail * bsize < FULL_BYTES ? failed : warning)(detail, 'Make room, or move the books to S3.');
}

async function checkAddress({ HOST }: Settings, { WORDMILL_PUBLIC_URL: given }: NodeJS.ProcessEnv): Promise<Verdict> {
  const url = URL.parse(`${given?.trim().replace(/\/+$/, '') ?? ''}/healthz`);
  if (!url) {
    const reach = isLoopback(HOST) ? 'only this machine can connect' : 'invitations use the address in the browser';
    return skipped(`No WORDMILL_PUBLIC_URL: ${reach}.`);
  }
  try {
    const answer = await fetch(url, { signal: AbortSignal.timeout(ANSWER_MS) });
    if (!(await answer.text()).includes('"alive"')) throw new Error(`status ${answer.status}, not from Wordmill`);
  } catch (error) {
    const cause = errorMessage((error instanceof Error && error.cause) || error);
    const advice =
      'Start Wordmill, with HOST=0.0.0.0 unless a proxy is before it, and let its port through the firewall.';
    return failed(`${url.href} does not answer (${cause}).`, advice);
  }
  return isLoopback(url.hostname)
    ? warning(`${url.origin} answers, but no phone can open it.`, "Give this machine's address on the network.")
    : ok(`${url.origin} answers.`);
}

async function checkStorage(settings: Settings): Promise<Record<'store' | 'blobs', Verdict>> {
  const storeFailure = failure(
    settings.REDIS_URL ? 'Start Redis, and check REDIS_URL.' : 'Give a WORDMILL_DATA that this user may write.',
  );
  const blobsFailure = failure(
    settings.S3_URL
      ? 'Check the host and keys in S3_URL. They must allow listing, reading, writing and deleting.'
      : 'Give a WORDMILL_DATA that this user may write.',
  );
  const storage = await openStorage(settings, { create: true }).catch(storeFailure);
  if ('status' in storage) return { store: storage, blobs: skipped('They are checked once the store opens.') };
  const [store, blobs] = [await checkStore(storage).catch(storeFailure), await checkBlobs(storage).catch(blobsFailure)];
  await storage.close();
  return { store, blobs };
}

async function examine(environment: NodeJS.ProcessEnv): Promise<Record<string, Verdict>> {
  const verdict = checkSettings(environment);
  let settings: Settings;
  try {
    settings = readSettings(environment);
  } catch {
    return { settings: verdict };
  }
  return {
    settings: verdict,
    broker: await checkBroker(settings),
    ...(await checkStorage(settings)),
    space: await checkSpace(settings),
    address: await checkAddress(settings, environment),
  };
}

const PAINT = { ok: colour.green, warning: colour.yellow, failed: colour.red, skipped: colour.dim };

export async function doctor(flags: StorageFlags): Promise<void> {
  const checks = Object.entries(await examine(environmentOf(flags))).map(([check, verdict]) => ({ check, ...verdict }));
  if (checks.some(({ status }) => status === 'failed')) process.exitCode = EXIT.trouble;
  if (flags.json) return printJson({ checks });
  for (const { check, status, detail, advice } of checks) {
    console.log(`${PAINT[status](status.padEnd(8))} ${check.padEnd(9)} ${detail}`);
    if (advice) console.log(`${' '.repeat(19)}${advice}`);
  }
}
