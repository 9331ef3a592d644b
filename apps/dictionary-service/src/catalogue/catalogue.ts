import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { recordOf } from '@wordmill/books';
import {
  type BookRecord,
  bookRecords,
  type BookVersion,
  type CatalogueRecord,
  corpusRecords,
  ENGLISH,
  isProblem,
  meetsCondition,
  Problem,
  splitExcerptName,
  unknownCorpus,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Store, type Stored } from '@wordmill/platform';
import { currentOf } from './names';
import { Versions } from './versions';

const POLL_MS = 40;
const LONGEST_WAIT_MS = 12_000;
// Within any call's time-out. With no worker running, `english` is then shown as it is.
const SHORT_WAIT_MS = 3000;
const EXCERPTS_AT_ONCE = 8;
/** A page that few books fit ends after this many, so that it comes within a call's time-out. */
const MOST_SCANNED = 20_000;
const SCANNED_AT_ONCE = 1000;

/** A book of the library, with the version that answers if it has one. */
export interface Entry {
  readonly stored: Stored<BookRecord>;
  readonly version: BookVersion | undefined;
  readonly record: CatalogueRecord;
}

export interface Selection {
  readonly prefix: string;
  readonly where: readonly string[];
  readonly after?: string;
  readonly limit: number;
}

interface ReadyBook {
  readonly name: string;
  readonly version: BookVersion;
  readonly record: CatalogueRecord;
}

const meetsAll = (record: CatalogueRecord, where: readonly string[]): boolean =>
  where.every((condition) => meetsCondition(record, condition));

/** Finds books: by name, or by what their records say. Names are read afresh every time. */
@Injectable()
export class Catalogue {
  // The books that are loaded at start. Nobody saw them being uploaded, so a request for one waits rather than fails.
  private readonly unread = new Set<string>();
  private readonly arriving = new Set<string>();

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Versions) private readonly versions: Versions,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  /** A file of this name has been found. Call what this gives once it is accepted, refused or found unchanged. */
  expect(name: string): () => void {
    this.unread.add(name);
    this.arriving.add(name);
    return () => this.unread.delete(name);
  }

  /** The current version of each book or excerpt, in order. Throws `unknown-book`, `book-not-ready` or `unknown-chapter`. */
  async resolve(names: readonly string[]): Promise<BookVersion[]> {
    return (await this.named(names)).map(({ version }) => version);
  }

  /** `undefined` for a name that is no book. */
  async entries(names: readonly string[]): Promise<(Entry | undefined)[]> {
    if (names.includes(ENGLISH)) await this.records([ENGLISH], SHORT_WAIT_MS);
    return this.entriesOf(await this.store.getMany(bookRecords, names));
  }

  /** A page of the books that meet every condition, by name. */
  async page({ prefix, where, after, limit }: Selection): Promise<{ entries: Entry[]; next: string | null }> {
    await this.records([ENGLISH], SHORT_WAIT_MS);
    const entries: Entry[] = [];
    const step = where.length === 0 ? limit + 1 : SCANNED_AT_ONCE;
    for (let [last, scanned] = [after, 0]; ; scanned += step) {
      if (scanned >= MOST_SCANNED) return { entries, next: last! };
      const records = await this.store.list(bookRecords, { prefix, after: last, limit: step });
      for (const entry of await this.entriesOf(records))
        if (entry && meetsAll(entry.record, where)) entries.push(entry);
      if (entries.length > limit) return { entries: entries.slice(0, limit), next: entries[limit - 1]!.stored.id };
      if (records.length < step) return { entries, next: null };
      last = records.at(-1)!.id;
    }
  }

  /** A page of the books that have a text: of those named, of a saved corpus, or of the library. */
  async readyBooks({
    names,
    corpus,
    ...selection
  }: Selection & { names?: readonly string[]; corpus?: string }): Promise<{ books: ReadyBook[]; next: string | null }> {
    const saved = corpus === undefined ? undefined : (await this.store.get(corpusRecords, corpus))?.value;
    if (corpus !== undefined && !saved) throw unknownCorpus(corpus);
    const where = [...selection.where, ...(saved?.where ?? [])];
    const listed = saved?.books && new Set(saved.books);
    const isChosen = ({ name, record }: ReadyBook): boolean =>
      meetsAll(record, where) && (!listed || listed.has(name) || listed.has(splitExcerptName(name).book));
    if (names) return { books: (await this.named(names)).filter(isChosen), next: null };

    if (listed) {
      // A book that has gone since the corpus was saved is left out.
      const ahead = [...listed]
        .sort()
        .filter((name) => name.startsWith(selection.prefix) && name > (selection.after ?? ''));
      const some = ahead.slice(0, selection.limit);
      const entries = await this.entries(some.map((name) => splitExcerptName(name).book));
      const books = await this.named(some.filter((_, i) => entries[i]?.version));
      return { books: books.filter(isChosen), next: ahead.length > some.length ? some.at(-1)! : null };
    }
    const { entries, next } = await this.page({ ...selection, where });
    const books = entries.flatMap(({ stored, version, record }) =>
      version ? { name: stored.id, version, record } : [],
    );
    return { books, next };
  }

  private async named(names: readonly string[]): Promise<ReadyBook[]> {
    const parts = names.map(splitExcerptName);
    const records = await this.records(
      parts.map(({ book }) => book),
      LONGEST_WAIT_MS,
    );
    const wholes = await this.versions.byId(parts.map(({ book }, i) => currentOf(book, records[i]?.value)));
    const versions = [...wholes];
    const excerpts = parts.flatMap(({ book, chapters }, i) => (chapters ? { book, chapters, i } : []));
    for (let at = 0; at < excerpts.length; at += EXCERPTS_AT_ONCE) {
      const made = excerpts.slice(at, at + EXCERPTS_AT_ONCE).map(async ({ book, chapters, i }) => {
        versions[i] = await this.versions.excerpt(wholes[i]!, chapters).catch((error: unknown) => {
          if (!isProblem(error, 'unknown-chapter')) throw error;
          throw new Problem(error.code, `${book}: ${error.detail}`, { ...error.extra, book });
        });
      });
      await Promise.all(made);
    }
    for (const version of versions) this.versions.askForDetails(version);
    return names.map((name, i) => ({ name, version: versions[i]!, record: recordOf(wholes[i], records[i]!.value) }));
  }

  private async entriesOf(records: readonly (Stored<BookRecord> | undefined)[]): Promise<(Entry | undefined)[]> {
    const versions = (await this.versions.byId(records.flatMap((one) => one?.value.current?.version ?? []))).reverse();
    return records.map((stored) => {
      const version = stored?.value.current && versions.pop();
      return stored && { stored, version, record: recordOf(version, stored.value) };
    });
  }

  /** The records of names, after a bounded wait for any book that the service itself is still loading. */
  private async records(names: readonly string[], waitMs: number): Promise<(Stored<BookRecord> | undefined)[]> {
    for (const deadline = this.clock.now() + waitMs; ; await sleep(POLL_MS)) {
      const records = await this.store.getMany(bookRecords, names);
      if (this.clock.now() >= deadline || !names.some((name, i) => this.isAwaited(name, records[i]?.value)))
        return records;
    }
  }

  private isAwaited(name: string, record: BookRecord | undefined): boolean {
    if (name === ENGLISH) return !record?.current;
    if (this.unread.has(name)) return true;
    if (record?.pending === undefined) this.arriving.delete(name);
    return this.arriving.has(name);
  }
}
