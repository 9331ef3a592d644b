import { Inject, Injectable } from '@nestjs/common';
import { editRecord, namePattern, versionIdOf, withoutExtension } from '@wordmill/books';
import {
  type BookRecord,
  bookRecords,
  bookTopics,
  type BookVersion,
  type CorpusChoice,
  corpusRecords,
  type Correction,
  ENGLISH,
  foldField,
  isRereading,
  type libraryCalls,
  MAX_SAVED_CORPORA,
  Problem,
  type RecordEdit,
  type ReplyOf,
  type RequestOf,
  type SavedCorpus,
  unknownCorpus,
  versionRecords,
  workerCalls,
} from '@wordmill/contracts';
import { ANY_REVISION, Bus, put, remove, retryWhileStale, Store } from '@wordmill/platform';
import { currentOf, Names, revised } from './names';
import { keepAlive, Versions } from './versions';

const EDITS_A_COMMIT = 200;
const MOST_UNMATCHED = 1000;
const SAMPLE = 20;
/** All the saved corpora fit in one message. */
const MOST_CORPUS_TEXT = 2_000_000;

type Edit = Readonly<{ name: string; record: RecordEdit }>;
type PatternCall = typeof libraryCalls.applyPattern;

/** What users say about books: their records, their outlines, and saved choices of them. Nothing is analysed again. */
@Injectable()
export class Editor {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Names) private readonly names: Names,
    @Inject(Versions) private readonly versions: Versions,
  ) {}

  /** Makes the edits, and gives the names that are no book. `loosely` lets a name differ in case or lack its extension. */
  async editRecords(given: readonly Edit[], loosely: boolean): Promise<string[]> {
    const edits = loosely ? await this.spelt(given) : given;
    const unknown: string[] = [];
    for (let at = 0; at < edits.length; at += EDITS_A_COMMIT) {
      unknown.push(...(await retryWhileStale(() => this.commitEdits(edits.slice(at, at + EDITS_A_COMMIT)))));
    }
    return unknown;
  }

  async applyPattern({ pattern, books, preview }: RequestOf<PatternCall>): Promise<ReplyOf<PatternCall>> {
    const fieldsOf = namePattern(pattern);
    const wanted = books && new Set(books);
    const read = (await this.allNames())
      .filter((name) => wanted?.has(name) ?? true)
      .map((name) => ({ name, record: fieldsOf(name) }));
    const edits = read.flatMap(({ name, record }) => (record ? { name, record } : []));
    if (!preview) await this.editRecords(edits, false);
    const matched = new Set(edits.map(({ name }) => name));
    const unmatched = (books ?? read.map(({ name }) => name)).filter((name) => !matched.has(name));
    return { updated: edits.length, unmatched: unmatched.slice(0, MOST_UNMATCHED), sample: edits.slice(0, SAMPLE) };
  }

  /** Points a name to its text with this outline, or with the one that was found. Games keep the one that they pinned. */
  correctOutline(book: string, entries: Correction | null): Promise<BookVersion> {
    return retryWhileStale(async () => {
      const record = await this.store.get(bookRecords, book);
      const [before] = (await this.versions.byId([currentOf(book, record?.value)])) as [BookVersion];
      const { current, pending, ...rest } = record!.value;
      if (pending !== undefined && !isRereading(pending)) {
        throw new Problem('book-not-ready', `The book ${JSON.stringify(book)} is being replaced.`, { book });
      }
      if (!entries && !before.correction) return before;
      const { outline, correction, ...found } = before;
      const made = entries && (await this.bus.call(workerCalls.correct, { version: before.id, chapters: entries }));
      const version = { ...found, ...made, id: versionIdOf({ ...found, ...made }) };
      const known = await this.store.get(versionRecords, version.id);
      const stored = known ? keepAlive(known) : put(versionRecords, version.id, { version }, undefined);
      const next = { ...rest, current: { ...current!, version: version.id } };
      if (!(await this.names.write(book, record, next, stored))) return 'stale';
      this.versions.workAhead(book, known?.value.version ?? version);
      return known?.value.version ?? version;
    });
  }

  async corpora(): Promise<SavedCorpus[]> {
    return (await this.store.list(corpusRecords, { limit: MAX_SAVED_CORPORA })).map(({ id, value }) => ({
      name: id,
      ...value,
    }));
  }

  async saveCorpus(name: string, choice: CorpusChoice): Promise<void> {
    const others = (await this.corpora()).filter((corpus) => corpus.name !== name);
    if (others.length >= MAX_SAVED_CORPORA || JSON.stringify([others, choice]).length > MOST_CORPUS_TEXT) {
      const most = `${MAX_SAVED_CORPORA} corpora, with 2 million characters in all`;
      throw new Problem('library-full', `The library may keep ${most}. Forget one, or choose books with "where".`);
    }
    await this.store.commit(put(corpusRecords, name, choice, ANY_REVISION), revised());
  }

  async removeCorpus(name: string): Promise<void> {
    if (!(await this.store.get(corpusRecords, name))) throw unknownCorpus(name);
    await this.store.commit(remove(corpusRecords, name, ANY_REVISION), revised());
  }

  private async commitEdits(edits: readonly Edit[]): Promise<string[] | 'stale'> {
    const names = [...new Set(edits.map(({ name }) => name))].filter((name) => name !== ENGLISH);
    const records = (await this.store.getMany(bookRecords, names)).filter((record) => record !== undefined);
    const writes = records.map(({ id, revision, value }) => {
      const own = edits.filter(({ name }) => name === id).map(({ record }) => record);
      const record = own.reduce((kept, edit) => editRecord(kept, edit, id), value.record ?? {});
      return put<BookRecord>(bookRecords, id, { ...value, record }, revision);
    });
    if (writes.length > 0 && !(await this.store.commit(...writes, revised()))) return 'stale';
    for (const { id } of records) this.bus.broadcast(bookTopics.changed, { name: id });
    return edits.map(({ name }) => name).filter((name) => !records.some(({ id }) => id === name));
  }

  /** Each edit under the name of the one book that it can mean, if there is one. */
  private async spelt(edits: readonly Edit[]): Promise<Edit[]> {
    const names = new Set(await this.allNames());
    const meant = new Map<string, string | null>();
    for (const name of names) {
      for (const key of new Set([name, withoutExtension(name)].map(foldField)))
        meant.set(key, meant.has(key) ? null : name);
    }
    return edits.map(({ name, record }) => ({
      name: names.has(name) ? name : (meant.get(foldField(name)) ?? name),
      record,
    }));
  }

  private async allNames(): Promise<string[]> {
    const names: string[] = [];
    for await (const { id } of this.store.all(bookRecords)) if (id !== ENGLISH) names.push(id);
    return names;
  }
}
