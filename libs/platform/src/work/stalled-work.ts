import type { Clock } from '@wordmill/kernel';
import type { Log } from '../observe/log';
import type { Lifecycle } from '../service/lifecycle';
import type { Collection } from '../store/collection';
import type { Store, Stored } from '../store/store';

const LOOK_EVERY_MS = 1000;
const RESUMED_AT_ONCE = 100;
const TIME_DIGITS = 15;

/** How often this replica has resumed a piece of work since its record last changed, and when it last did. */
export interface Reminders {
  readonly count: number;
  readonly lastAt: number;
}

/** One kind of work that is owed: a record for each piece, which goes in the commit that does it. */
export interface OwedWork<T> {
  /** For the log, such as `bots' turns`. */
  readonly name: string;
  readonly records: Collection<T>;
  /** One second unless given. */
  readonly lookEveryMs?: number;
  /** The ids are `dueId`s, so a look stops at the first that lies ahead, however many follow. */
  readonly byDueTime?: boolean;
  /** Whether nobody seems to be doing it. Without this, every record that is looked at has stalled. */
  isStalled?(record: Stored<T>, now: number, reminders: Reminders | undefined): boolean | Promise<boolean>;
  /** Queues it again, does it, or gives it up. Every replica looks, so it must be safe to do twice at once. */
  resume(record: Stored<T>): Promise<void> | void;
}

/** An id that sorts by the time at which its work falls due. */
export function dueId(dueAt: number, key: string): string {
  return `${String(Math.ceil(dueAt)).padStart(TIME_DIGITS, '0')}/${key}`;
}

/** The store is the truth and a queue only a hint: this finds what a dead replica or a lost message left undone. */
export class StalledWork {
  constructor(
    private readonly store: Store,
    private readonly lifecycle: Lifecycle,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Looks over a kind of work for as long as the process runs. */
  watch<T>(work: OwedWork<T>): void {
    // By the revision of the record. Forgetting them costs a duplicate at most.
    const reminders = new Map<string, Reminders>();
    this.lifecycle.every(work.lookEveryMs ?? LOOK_EVERY_MS, `looking over ${work.name}`, async () => {
      const stalled = await this.find(work, reminders);
      const failures: unknown[] = [];
      const resume = async (record: Stored<T>): Promise<void> => {
        await work.resume(record);
        const count = (reminders.get(record.revision)?.count ?? 0) + 1;
        reminders.set(record.revision, { count, lastAt: this.clock.now() });
      };
      // One piece that cannot be resumed must not hold up those behind it.
      for (let at = 0; at < stalled.length; at += RESUMED_AT_ONCE) {
        const some = stalled.slice(at, at + RESUMED_AT_ONCE);
        await Promise.all(some.map((record) => resume(record).catch((error: unknown) => failures.push(error))));
      }
      if (stalled.length > 0) this.log.debug({ count: stalled.length }, `took up ${work.name}`);
      if (failures.length > 0) throw failures[0];
    });
  }

  private async find<T>(work: OwedWork<T>, reminders: Map<string, Reminders>): Promise<Stored<T>[]> {
    const ahead = dueId(this.clock.now() + 1, '');
    const gone = new Set(reminders.keys());
    const stalled: Stored<T>[] = [];
    for await (const record of this.store.all(work.records, work.byDueTime ? { before: ahead } : {})) {
      gone.delete(record.revision);
      if ((await work.isStalled?.(record, this.clock.now(), reminders.get(record.revision))) ?? true) {
        stalled.push(record);
      }
    }
    for (const revision of gone) reminders.delete(revision);
    return stalled;
  }
}
