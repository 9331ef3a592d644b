import { Inject, Injectable } from '@nestjs/common';
import { excerptIdOf } from '@wordmill/books';
import {
  afterReadyQueues,
  type BookDetail,
  type BookVersion,
  type ChapterChoice,
  chaptersText,
  detailsDue,
  EXCERPT_KEPT_MS,
  lacksDetail,
  SHORTEST_INDEXED,
  sweptVersion,
  type VersionRecord,
  versionRecords,
  workerCalls,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Cache, CACHE_POLICIES } from '@wordmill/lexicon';
import { Bus, put, Store, type Stored, unchanged, type Write } from '@wordmill/platform';

const VERSIONS_CACHED = 4000;
// A version that is swept and made again keeps its id, but need not keep its blobs.
const CACHED_FOR_MS = 10_000;
const CACHED_WITHOUT_DETAILS_MS = 1000;
const ASK_AGAIN_MS = 10 * 60_000;

/**
 * Goes into every commit that points to a stored version. The sweep deletes only a version whose mark has stood, so
 * either this commit or that deletion fails.
 */
export function keepAlive({ id, revision, value: { unusedSince, ...kept } }: Stored<VersionRecord>): Write {
  return unusedSince === undefined ? unchanged(versionRecords, id, revision) : put(versionRecords, id, kept, revision);
}

const lacksDetails = (version: BookVersion): boolean => detailsDue(version).length > 0;

/** Finds versions by id, and has the workers make what can be made from them: excerpts, and their details. */
@Injectable()
export class Versions {
  private readonly cached = new Cache<{ version: BookVersion; until: number }>(VERSIONS_CACHED, CACHE_POLICIES.lru);
  private readonly detailsAskedAt = new Cache<number>(VERSIONS_CACHED, CACHE_POLICIES.lru);

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  /** In order. Throws `unknown-book` for one that has been swept. */
  async byId(ids: readonly string[]): Promise<BookVersion[]> {
    const now = this.clock.now();
    const found = ids.map((id) => {
      const entry = this.cached.get(id);
      return entry && now < entry.until ? entry.version : undefined;
    });
    const missing = ids.filter((_, i) => !found[i]);
    const read = missing.length === 0 ? [] : (await this.store.getMany(versionRecords, missing)).reverse();
    return found.map((version) => version ?? this.remember(read.pop()?.value.version));
  }

  /** Some chapters of a version, made now if need be. Each use keeps it a while longer. */
  async excerpt(whole: BookVersion, choice: ChapterChoice): Promise<BookVersion> {
    const now = this.clock.now();
    const kept = await this.store.update(versionRecords, excerptIdOf(whole, choice), (record) => {
      const isSafe = record?.unusedSince === undefined && (record?.keptUntil ?? 0) > now + EXCERPT_KEPT_MS / 2;
      return !record || isSafe ? undefined : { version: record.version, keptUntil: now + EXCERPT_KEPT_MS };
    });
    return kept?.version ?? this.bus.call(workerCalls.excerpt, { version: whole.id, chapters: chaptersText(choice) });
  }

  /** The version with this detail stored, unless it is quick to work out. */
  async withDetail(version: BookVersion, detail: BookDetail): Promise<BookVersion> {
    if (!lacksDetail(version, detail)) return version;
    return this.remember(await this.bus.call(workerCalls.detail, { version: version.id, detail }));
  }

  /** Queues the work behind `ready`. These are only hints: whoever needs what is missing makes it. */
  workAhead(book: string, version: BookVersion): void {
    this.remember(version);
    this.askForDetails(version, book);
    if (version.builtIn || version.body.end - version.body.start < SHORTEST_INDEXED) return;
    this.bus.enqueue(afterReadyQueues.index, { version: version.id, book }).catch(() => undefined);
  }

  /** For a version that is in use without its details, as after a lost message or a restore. */
  askForDetails(version: BookVersion, book?: string): void {
    if (!lacksDetails(version)) return;
    const now = this.clock.now();
    if (now < (this.detailsAskedAt.get(version.id) ?? -Infinity) + ASK_AGAIN_MS) return;
    this.detailsAskedAt.set(version.id, now);
    this.bus.enqueue(afterReadyQueues.details, { version: version.id, book }).catch(() => undefined);
  }

  private remember(version: BookVersion | undefined): BookVersion {
    if (!version) throw sweptVersion();
    const until = this.clock.now() + (lacksDetails(version) ? CACHED_WITHOUT_DETAILS_MS : CACHED_FOR_MS);
    this.cached.set(version.id, { version, until });
    return version;
  }
}
