import {
  type BookRecord,
  bookRecords,
  type VersionRecord,
  versionRecords,
  type JobRecord,
  jobRecords,
  type Step,
  stepOfId,
  type StepRecord,
  stepRecords,
} from '@wordmill/contracts';
import { createClient } from 'redis';

export const NAMESPACE = 'chaos';

/** A step that a worker has taken. */
export interface HeldStep extends Step {
  readonly id: string;
  readonly book: string | undefined;
  readonly attempts: number;
}

const OUTDATED = 'outdated-';

const keyOf = (collection: string, id: string): string => `${NAMESPACE}:record:${collection}:${id}`;
const clientFor = (url: string) => createClient({ url, socket: { reconnectStrategy: 100 } });

/** The services' Redis, seen from outside: it tells a fault when to strike. */
export class StoreWindow {
  private constructor(readonly client: ReturnType<typeof clientFor>) {}

  static async open(url: string): Promise<StoreWindow> {
    const client = clientFor(url);
    await client.on('error', () => undefined).connect();
    return new StoreWindow(client);
  }

  async heldSteps(): Promise<HeldStep[]> {
    const ids = await this.client.zRange(`${NAMESPACE}:ids:${stepRecords.name}`, 0, -1);
    const steps = await Promise.all(
      ids.map(async (id) => {
        const step = stepOfId(id);
        const [record, job] = await Promise.all([
          this.read<StepRecord>(stepRecords.name, id),
          this.read<JobRecord>(jobRecords.name, step.job),
        ]);
        const isHeld = record && job && (record.leasedUntil ?? 0) > Date.now();
        return isHeld ? [{ ...step, id, book: job.book, attempts: record.attempts }] : [];
      }),
    );
    return steps.flat();
  }

  async hasStep(id: string): Promise<boolean> {
    return (await this.read(stepRecords.name, id)) !== undefined;
  }

  /** Leaves a book as an earlier release would have: under a version of the token rules before these. */
  async outdate(name: string): Promise<void> {
    const book = (await this.read<BookRecord>(bookRecords.name, name))!;
    const { version } = (await this.read<VersionRecord>(versionRecords.name, book.current!.version))!;
    const [id, tokenRules, ids] = [
      OUTDATED + version.id,
      version.tokenRules - 1,
      `${NAMESPACE}:ids:${versionRecords.name}`,
    ];
    const data = (value: BookRecord | VersionRecord): string => JSON.stringify({ format: 1, value });
    await this.client
      .multi()
      .rename(keyOf(versionRecords.name, version.id), keyOf(versionRecords.name, id))
      .zRem(ids, version.id)
      .zAdd(ids, { score: 0, value: id })
      .hSet(keyOf(versionRecords.name, id), { data: data({ version: { ...version, id, tokenRules } }) })
      .hSet(keyOf(bookRecords.name, name), {
        tag: id,
        data: data({ ...book, current: { ...book.current!, version: id, tokenRules } }),
      })
      .exec();
  }

  async isOutdated(name: string): Promise<boolean> {
    return (await this.read<BookRecord>(bookRecords.name, name))!.current!.version.startsWith(OUTDATED);
  }

  /** 0 is no limit. */
  async limitMemory(bytes: number): Promise<void> {
    await this.client.configSet('maxmemory', String(bytes));
  }

  private async read<T>(collection: string, id: string): Promise<T | undefined> {
    const data = await this.client.hGet(keyOf(collection, id), 'data');
    return data === null ? undefined : (JSON.parse(data) as { value: T }).value;
  }
}
