import { Controller, Module } from '@nestjs/common';
import {
  analysisQueues,
  arrivalsQueue,
  earlyRecords,
  type JobOutcome,
  jobRecords,
  libraryCalls,
  type RequestOf,
  stepId,
  stepRecords,
} from '@wordmill/contracts';
import { Answers, put } from '@wordmill/platform';
import { type InProcess, startInProcess, until } from '@wordmill/platform/testing';
import { analyseText } from '@wordmill/text';
import { AnalysisWorkerModule } from '../analysis-worker.module';
import { StepRunner } from './step-runner';
import { CountingThreads } from './threads';

const MIB = 2 ** 20;
const options = { boilerplate: 'skip' } as const;
const outcomes = new Map<string, JobOutcome>();
let worker: InProcess;

@Controller()
class Library {
  @Answers(libraryCalls.finish)
  finish({ job, outcome }: RequestOf<typeof libraryCalls.finish>) {
    outcomes.set(job, outcome);
    return null;
  }
}

@Module({ controllers: [Library] })
class LibraryModule {}

beforeAll(async () => {
  const variables = { WORDMILL_PART_BYTES: String(MIB / 2), WORDMILL_THREADS: '1' };
  worker = await startInProcess({ modules: [AnalysisWorkerModule, LibraryModule] }, variables);
});
afterAll(() => worker.stop());

/** Stores a job with its first step, as the dictionary-service does. */
async function owe(job: string, fields: object, state: object = {}) {
  const [step, now] = [{ job, step: 'prepare' as const }, worker.clock.now()];
  await worker.store.commit(
    put(jobRecords, job, { book: job, options, uploadedAt: now, acceptedAt: now, ...fields } as any, undefined),
    put(stepRecords, stepId(step), { attempts: 0, dueAt: now, ...state }, undefined),
  );
  return step;
}

async function versionOf(job: string) {
  await until(() => outcomes.has(job));
  return (outcomes.get(job) as any).version;
}

it("leaves another worker's step alone until its lease has run out", async () => {
  const upload = await worker.blobs.put(Buffer.from('Half done.'));
  const step = await owe('leased', { upload }, { attempts: 1, leasedUntil: worker.clock.now() + 5000 });
  const runner = worker.app.get(StepRunner);
  worker.clock.advance(4999);
  await runner.take(step);
  expect(outcomes.has('leased')).toBe(false);
  worker.clock.advance(1);
  await runner.take(step);
  expect((await versionOf('leased')).stats.words).toBe(2);
  expect(await worker.store.count(stepRecords)).toBe(0);
});

describe('a text that is counted as it arrives', () => {
  const filled = (unit: string, mebibytes: number) => unit.repeat((mebibytes * MIB) / unit.length);
  const english = (mebibytes: number) => filled("The miller's wife said that l'eau was water. It ran on. ", mebibytes);
  const french = (mebibytes: number) =>
    filled("L'enfant du meunier pense qu'elle est dans la maison avec nous. ", mebibytes);

  /** Uploads a text that pauses until its first three ranges are counted. Gives its version, and the counts that its job made. */
  async function upload(job: string, first: string, rest: string) {
    let draft = '';
    const early = () => worker.store.list(earlyRecords, { prefix: draft, limit: 9 });
    async function* pieces() {
      yield Buffer.from(first);
      await until(() => draft !== '');
      await worker.bus.enqueue(arrivalsQueue, { draft, from: 0, to: first.length, options });
      await until(async () => (await early()).filter(({ value }) => value.part).length === 3);
      yield Buffer.from(rest);
    }
    const blob = await worker.blobs.put(pieces(), (name) => (draft = name));
    const run = jest.spyOn(worker.app.get(CountingThreads).jobs, 'run');
    await worker.bus.enqueue(analysisQueues.books, await owe(job, { upload: blob, draft }));
    const version = await versionOf(job);
    const counted = run.mock.calls.filter(([task]) => task === 'count').length;
    run.mockRestore();
    return { ...version, counted };
  }

  it('leaves its job the other ranges, and has the figures of one pass', async () => {
    const [first, rest] = [`\ufeff${english(2.7)}`, english(0.2)];
    const { stats, ranges, counted } = await upload('plain', first, rest);
    expect([ranges, counted]).toEqual([6, 3]);
    expect(stats).toEqual((analyseText(first.slice(1) + rest, 'en') as any).value.stats);
  });

  it('is counted again if its start misled about its language', async () => {
    const [first, rest] = [english(2.1) + french(0.6), french(6)];
    const { stats, language, ranges, counted } = await upload('turning', first, rest);
    expect([language, counted]).toEqual(['fr', ranges]);
    expect(stats).toEqual((analyseText(first + rest, 'fr') as any).value.stats);
  });
});
