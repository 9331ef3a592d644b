import { type JobRecord, jobRecords, type Step, stepOfId, type StepRecord, stepRecords } from '@wordmill/contracts';
import { createClient } from 'redis';

export const NAMESPACE = 'chaos';

/** A step that a worker has taken. */
export interface HeldStep extends Step {
  readonly id: string;
  readonly book: string | undefined;
  readonly attempts: number;
}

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

  /** 0 is no limit. */
  async limitMemory(bytes: number): Promise<void> {
    await this.client.configSet('maxmemory', String(bytes));
  }

  private async read<T>(collection: string, id: string): Promise<T | undefined> {
    const data = await this.client.hGet(`${NAMESPACE}:record:${collection}:${id}`, 'data');
    return data === null ? undefined : (JSON.parse(data) as { value: T }).value;
  }
}
