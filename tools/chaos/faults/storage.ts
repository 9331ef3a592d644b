import { setTimeout as sleep } from 'node:timers/promises';
import { bookRoutes } from '@wordmill/contracts';
import { deleteBook, settledBook } from '../work/librarian';
import { prose } from '../work/texts';
import { type Fault, type Scene, untilMissed, untilRefused } from './fault';

/** Longer than a lease, and than five quick attempts at a step: an outage must use up neither. */
const FULL_FOR_MS = 7000;

const redisRestarted: Fault = {
  name: 'restart-redis',
  description: 'kill -9 of Redis, which then starts from its append-only file',
  async strike(scene) {
    await scene.rig.redis.program?.kill();
    await untilMissed(scene, 'store');
    await scene.rig.redis.start();
  },
};

const redisFrozen: Fault = {
  name: 'freeze-redis',
  description: 'Redis frozen, so that it carries out commands after their callers have given up',
  async strike(scene) {
    scene.rig.redis.program?.signal('SIGSTOP');
    await untilMissed(scene, 'store');
    scene.rig.redis.program?.signal('SIGCONT');
  },
};

/** Goes on uploading until there is room: the librarians may all be waiting for books that cannot be finished. */
async function stayFull(scene: Scene, makeRoom: () => Promise<void> | void): Promise<void> {
  const { caller, name: runName } = scene.run;
  const [name, body] = [`no room for ${runName}`, prose(200_000, scene.random)];
  const room = new AbortController();
  const keepUploading = async (): Promise<void> => {
    while (!room.signal.aborted) await caller.call(bookRoutes.put, { params: { name }, body });
  };
  const relent = async (): Promise<void> => {
    await Promise.all([untilRefused(scene, 'storage-full'), sleep(FULL_FOR_MS)]);
    room.abort();
    await makeRoom();
  };
  await Promise.all([keepUploading(), relent()]);
  const { status } = await settledBook(caller, name);
  if (status !== 'ready') throw new Error('A book that was accepted once there was room has failed.');
  await deleteBook(caller, name);
}

const redisFull: Fault = {
  name: 'fill-redis',
  description: 'Redis at its memory limit',
  async strike(scene) {
    await scene.rig.store.limitMemory(1);
    await stayFull(scene, () => scene.rig.store.limitMemory(0));
  },
};

const diskFull: Fault = {
  name: 'fill-disk',
  description: 'the disk that holds the books full',
  needsSmallDisk: true,
  async strike(scene) {
    scene.rig.disk.fill();
    await stayFull(scene, () => scene.rig.disk.makeRoom());
  },
};

const oneProcessDiskFull: Fault = {
  ...diskFull,
  name: 'fill-disk-of-one-process',
  description: 'the disk that holds the books and the SQLite store full',
  strikesOneProcess: true,
};

export const storageFaults: readonly Fault[] = [redisRestarted, redisFrozen, redisFull, diskFull, oneProcessDiskFull];
