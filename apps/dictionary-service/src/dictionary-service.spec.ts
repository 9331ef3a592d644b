import { Controller, Module } from '@nestjs/common';
import { countText, storeCounts } from '@wordmill/books';
import {
  analysisQueues,
  bookCalls,
  bookRecords,
  ENGLISH,
  jobRecords,
  libraryCalls,
  MAX_STEP_ATTEMPTS,
  REREADING,
  type Step,
  stepId,
  stepRecords,
  versionRecords,
} from '@wordmill/contracts';
import { Works } from '@wordmill/platform';
import { type InProcess, startInProcess, until } from '@wordmill/platform/testing';
import { bytesSource } from '@wordmill/text';
import { DictionaryServiceModule } from './dictionary-service.module';
import { RULES } from './jobs/jobs';

const DAY_MS = 24 * 3600_000;
let service: InProcess;
let queued: Step[];

/** Takes what is queued and does nothing, so that each test plays the worker's part itself. */
@Controller()
class IdleWorker {
  @Works(analysisQueues.books, () => 1)
  take(step: Step) {
    queued.push(step);
    return Promise.resolve();
  }
}

@Module({ controllers: [IdleWorker] })
class IdleWorkerModule {}

const jobOf = async (name: string) => (await service.store.get(bookRecords, name))?.value.pending;
const view = async (name: string) => (await service.bus.call(libraryCalls.describe, { names: [name] })).books[0];
const rereadings = async () =>
  (await service.store.list(jobRecords, { prefix: REREADING, limit: 100 })).map(({ value }) => value.book).sort();

/** Moves the clock a step at a time, as each chore has to end before its next turn is set, until the check holds. */
const advanceUntil = (stepMs: number, check: () => unknown) =>
  until(async () => Boolean(await check()) || (service.clock.advance(stepMs), false));

/** Ends a book's job as a worker of these rules would, whatever was uploaded. */
async function finish(name: string, content: string, rules: object = RULES) {
  const { blobs, bus } = service;
  const bytes = Buffer.from(content);
  const read = {
    text: await blobs.put(bytes),
    body: { start: 0, end: bytes.length },
    format: 'text',
    encoding: 'utf-8',
  };
  const counts = await storeCounts(await countText(bytesSource(bytes)), blobs);
  const version = { ...read, ...counts, notices: [], ranges: 1, ...(rules as typeof RULES) };
  await bus.call(libraryCalls.finish, { job: (await jobOf(name))!, outcome: { version } });
}

async function accept(name: string, content: string) {
  const upload = await service.blobs.put(Buffer.from(content));
  await service.bus.call(libraryCalls.accept, { name, upload, options: { boilerplate: 'skip' } });
  return upload;
}

async function add(name: string, content: string, rules?: object) {
  const upload = await accept(name, content);
  await finish(name, content, rules);
  return upload;
}

beforeAll(async () => {
  queued = [];
  service = await startInProcess({ modules: [DictionaryServiceModule, IdleWorkerModule] });
  await until(async () => (await jobOf(ENGLISH)) !== undefined);
  await finish(ENGLISH, 'a few words');
});
afterAll(() => service.stop());

describe('a step of an analysis', () => {
  it('is queued again when its message was lost, and when its lease has run out, but not before', async () => {
    await accept('lost', 'Nobody counts me.');
    const step = { job: (await jobOf('lost'))!, step: 'prepare' as const };
    const times = () => queued.filter(({ job }) => job === step.job).length;
    await advanceUntil(500, () => times() >= 2);

    const leasedUntil = service.clock.now() + 20_000;
    await service.store.update(stepRecords, stepId(step), (record) => ({ ...record!, attempts: 1, leasedUntil }));
    const before = times();
    await advanceUntil(1000, () => times() > before);
    expect(service.clock.now()).toBeGreaterThanOrEqual(leasedUntil);
  });

  it('fails its book once it has killed its workers too often', async () => {
    await accept('deadly', 'Out of memory.');
    const id = stepId({ job: (await jobOf('deadly'))!, step: 'prepare' });
    await service.store.update(stepRecords, id, (record) => ({ ...record!, attempts: MAX_STEP_ATTEMPTS }));
    await advanceUntil(1000, async () => (await view('deadly'))!.status === 'failed');
    expect((await view('deadly'))!.error!.detail).toMatch(/tried 5 times.*out of memory/);
  });
});

describe('books of earlier rules', () => {
  it('are read again three at a time, unseen, and a failure keeps the old figures and is not tried again', async () => {
    const names = ['old1', 'old2', 'old3', 'old4', 'old5'];
    for (const name of names) await add(name, `${name} text`, { tokenRules: 1 });
    await advanceUntil(60_000, async () => (await rereadings()).length === 3);
    expect(await rereadings()).toEqual(['old1', 'old2', 'old3']);
    expect(await view('old1')).toMatchObject({ status: 'ready', tokenRules: 1, stats: { words: 2 } });

    await finish('old1', 'now three words');
    const refusal = { code: 'damaged-file', detail: 'It is torn.' };
    await service.bus.call(libraryCalls.finish, { job: (await jobOf('old2'))!, outcome: { refusal } });
    await add('old3', 'An upload meanwhile wins.');
    await advanceUntil(1000, async () => (await rereadings()).join() === 'old4,old5');
    expect(await Promise.all(['old1', 'old2', 'old3'].map(view))).toMatchObject([
      { tokenRules: RULES.tokenRules, stats: { words: 3 } },
      { status: 'ready', tokenRules: 1, stats: { words: 2 }, findings: [{ code: 'not-read-again' }] },
      { stats: { words: 4 } },
    ]);
    expect(await view('old2')).not.toHaveProperty('error');

    await add('old6', 'restored later', { tokenRules: 1 });
    await advanceUntil(60_000, async () => (await rereadings()).length === 3);
    expect(await rereadings()).toEqual(['old4', 'old5', 'old6']);
  });
});

describe('a deleted book', () => {
  it('can be brought back for seven days, and then its text goes unless a game holds it', async () => {
    const { bus, blobs, clock } = service;
    const [early, late, played] = [
      await add('early', 'One.'),
      await add('late', 'Two.'),
      await add('played', 'Three.'),
    ];
    await bus.call(bookCalls.pin, { holder: 'game', names: ['played'] });
    for (const name of ['early', 'late', 'played']) await bus.call(libraryCalls.remove, { name });
    const deletedAt = clock.now();

    clock.advance(7 * DAY_MS - 3600_000);
    expect(await bus.call(libraryCalls.restore, { name: 'early' })).toMatchObject({ status: 'ready' });
    await advanceUntil(600_000, async () => !(await blobs.stat(late.hash)));
    expect(clock.now() - deletedAt).toBeGreaterThan(7 * DAY_MS);
    await expect(bus.call(libraryCalls.restore, { name: 'late' })).rejects.toMatchObject({ code: 'unknown-book' });
    expect(await Promise.all([early, played].map(({ hash }) => blobs.stat(hash)))).not.toContain(undefined);
  });
});

it('makes `english` again when its files are gone', async () => {
  const [{ id, vocabulary }] = (await service.bus.call(bookCalls.resolve, { names: [ENGLISH] })).versions;
  await service.blobs.remove(vocabulary.hash);
  await advanceUntil(10_000, () => jobOf(ENGLISH));
  await finish(ENGLISH, 'a few more words');
  expect((await service.store.get(versionRecords, id))!.value.version.stats.words).toBe(4);
  expect(await view(ENGLISH)).toMatchObject({ status: 'ready', stats: { words: 4 } });
});
