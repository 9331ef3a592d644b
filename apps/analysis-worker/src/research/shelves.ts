import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import {
  type BlobRef,
  bookCalls,
  type BookSelection,
  type BookVersion,
  type CatalogueRecord,
  ENGLISH,
  excerptName,
  libraryRevision,
  MAX_BOOKS_PER_PAGE,
  Problem,
  RESEARCH_LIMITS,
  type ResearchQuestion,
  restOfBook,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Bus, Store } from '@wordmill/platform';
import { LRUCache } from 'lru-cache';
import { type IndexFile, indexFilesOf, SearchIndexes } from './search-indexes';

/** A version of a book under one of its names, with the files of its index if they are all stored. */
export type ShelvedBook = Readonly<{
  name: string;
  version: BookVersion;
  record: CatalogueRecord;
  index?: readonly BlobRef[];
}>;

/** The books that a question's names stand for. */
export type Books = Readonly<Record<'corpus' | 'against' | 'stoplist', readonly ShelvedBook[]>>;

/** What a question says of its other books. */
type Others = Readonly<{
  against?: readonly string[];
  againstWhere?: string[];
  againstRest?: boolean;
  stoplist?: string;
  isCompared: boolean;
}>;

type Choice = Readonly<{ names?: string[]; prefix?: string; corpus?: string; where?: string[] | undefined }>;

/** A shelf names blobs, such as an excerpt's, that are kept only while somebody asks for them by name. */
const KEPT_MS = 60_000;
const MOST_BOOKS_KEPT = 3 * RESEARCH_LIMITS.corpusBooks;

export const hashOf = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');

const bytesOf = (books: readonly ShelvedBook[]): number =>
  books.reduce((sum, { version: { body } }) => sum + body.end - body.start, 0);

/** Books, and all that is worked out from them for every question, which over thousands would cost more than a search. */
export class Shelf {
  /** The same for two shelves only if every question has the same answer. */
  readonly identity: string;
  readonly versions: readonly string[];
  readonly bytes: number;
  readonly corpusBytes: number;
  readonly indexFiles: readonly IndexFile[];
  private readonly stored = new Map<string, BlobRef>();
  private lacked: readonly IndexFile[];
  private json: Readonly<{ key: string; json: string }> | undefined;

  constructor(readonly books: Books) {
    const groups = [books.corpus, books.against, books.stoplist];
    this.identity = hashOf(groups.map((group) => group.map(({ name, version, record }) => [name, version.id, record])));
    this.versions = [...new Set(groups.flat().map(({ version }) => version.id))];
    this.bytes = bytesOf(groups.flat());
    this.corpusBytes = bytesOf(books.corpus);
    this.lacked = this.indexFiles = books.corpus.flatMap(({ version }) => indexFilesOf(version));
  }

  /** The files of the corpus's indexes that are not known to be stored. */
  get unindexed(): readonly IndexFile[] {
    return this.lacked;
  }

  /** The books as JSON, which passes between threads far faster than objects do. */
  get packed(): Readonly<{ key: string; json: string }> {
    if (!this.json) {
      const corpus = this.books.corpus.map((book) => {
        const index = indexFilesOf(book.version).map(({ id }) => this.stored.get(id));
        return index.length > 0 && !index.includes(undefined) ? { ...book, index } : book;
      });
      const json = JSON.stringify({ ...this.books, corpus });
      this.json = { key: createHash('sha256').update(json).digest('hex'), json };
    }
    return this.json;
  }

  /** Takes note of stored index files, by their ids. */
  addIndexes(files: ReadonlyMap<string, BlobRef>): void {
    for (const [id, blob] of files) {
      if (this.stored.get(id)?.hash !== blob.hash) this.json = undefined;
      this.stored.set(id, blob);
    }
    this.lacked = this.lacked.filter(({ id }) => !this.stored.has(id));
  }
}

/** Finds the books that a question names. */
@Injectable()
export class Shelves {
  private readonly filling = new Map<string, Promise<Shelf>>();
  private readonly recent = new LRUCache<string, { shelf: Shelf; revision: string | undefined; until: number }>({
    maxSize: MOST_BOOKS_KEPT,
  });

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Store) private readonly store: Store,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(SearchIndexes) private readonly indexes: SearchIndexes,
  ) {}

  /** A shelf is used again for as long as nothing in the library has changed. */
  async shelfFor(question: ResearchQuestion, selection: BookSelection): Promise<Shelf> {
    const { against, againstWhere, againstRest, stoplist } = question as Partial<Others>;
    const others = {
      against,
      againstWhere,
      againstRest,
      stoplist,
      isCompared: question.kind === 'keywords' || !!against,
    };
    const key = hashOf([selection, others]);
    const revision = (await this.store.get(libraryRevision, 'books'))?.revision;
    let kept = this.recent.get(key);
    if (!kept || kept.revision !== revision || kept.until <= this.clock.now()) {
      const shelf = await this.shared(
        `${key} ${revision ?? ''}`,
        async () => new Shelf(await this.booksFor(selection, others)),
      );
      kept = { shelf, revision, until: this.clock.now() + KEPT_MS };
      this.recent.set(key, kept, { size: 10 + shelf.books.corpus.length + shelf.books.against.length });
    }
    kept.shelf.addIndexes(await this.indexes.recorded(kept.shelf.unindexed));
    return kept.shelf;
  }

  private shared(key: string, fill: () => Promise<Shelf>): Promise<Shelf> {
    const shelf = this.filling.get(key) ?? fill().finally(() => this.filling.delete(key));
    this.filling.set(key, shelf);
    return shelf;
  }

  private async booksFor(selection: BookSelection, others: Others): Promise<Books> {
    const corpus = await this.selected(selection);
    const stoplist = await this.named(others.stoplist === undefined ? [] : [others.stoplist]);
    return { corpus, against: others.isCompared ? await this.against(others, corpus) : [], stoplist };
  }

  private async selected({ books, prefix, corpus, where, chapters }: BookSelection): Promise<ShelvedBook[]> {
    const isSearched = prefix !== undefined || corpus !== undefined || (where !== undefined && books === undefined);
    const named = await this.named(books ?? (isSearched ? [] : [ENGLISH]), where);
    const found = isSearched ? await this.ready({ prefix, corpus, where }) : [];
    const chosen = [...named, ...found.filter(({ name, version }) => !version.builtIn && !books?.includes(name))];
    if (chosen.length > 0)
      return chapters === undefined ? chosen : this.named(chosen.map(({ name }) => excerptName(name, chapters)));
    const wants = [
      ...(prefix ? [`has a name that begins with "${prefix}"`] : []),
      ...(corpus === undefined ? [] : [`is in "${corpus}"`]),
      ...(where ?? []).map((condition) => `has "${condition}" in its record`),
    ];
    throw new Problem(
      'empty-corpus',
      wants.length > 0 ? `No ready book ${wants.join(' and ')}.` : 'The library has no ready book.',
    );
  }

  private async against(
    { against, againstWhere: where, againstRest }: Others,
    corpus: readonly ShelvedBook[],
  ): Promise<ShelvedBook[]> {
    const rests = againstRest ? corpus.flatMap(({ name }) => restOfBook(name) ?? []) : [];
    if (againstRest && rests.length === 0) {
      throw new Problem('nothing-to-compare', 'A whole book has no rest to be compared with. Choose some "chapters".');
    }
    const names = [...(against ?? []), ...rests];
    const found = names.length > 0 ? await this.named(names, where) : await this.othersLike(corpus, where);
    if (found.length > 0) return found;
    throw new Problem(
      'nothing-to-compare',
      where
        ? `No other book has ${where.map((condition) => `"${condition}"`).join(' and ')} in its record.`
        : 'The library has no other book in this language. Add one, or name books with "against".',
    );
  }

  /** The rest of the library, but for copies of the same file, empty books and those known to be in other languages. */
  private async othersLike(corpus: readonly ShelvedBook[], where: string[] | undefined): Promise<ShelvedBook[]> {
    const hashes = new Set(corpus.map(({ version }) => version.upload.hash));
    const languages = new Set(corpus.map(({ version }) => version.language));
    return (await this.ready({ where })).filter(
      ({ version: { builtIn, upload, language, stats } }) =>
        !builtIn &&
        !hashes.has(upload.hash) &&
        stats.tokens > 0 &&
        (!language || languages.has(undefined) || languages.has(language)),
    );
  }

  private async named(given: readonly string[], where?: string[]): Promise<ShelvedBook[]> {
    const [names, found] = [[...new Set(given)], [] as ShelvedBook[]];
    for (let at = 0; at < names.length; at += MAX_BOOKS_PER_PAGE) {
      found.push(...(await this.ready({ names: names.slice(at, at + MAX_BOOKS_PER_PAGE), where })));
    }
    return found;
  }

  private async ready(choice: Choice): Promise<ShelvedBook[]> {
    const found: ShelvedBook[] = [];
    let after: string | undefined;
    do {
      const { books, next } = await this.bus.call(bookCalls.readyBooks, { ...choice, after });
      found.push(...books);
      if (found.filter(({ version }) => !version.builtIn).length > RESEARCH_LIMITS.corpusBooks) {
        throw new Problem('corpus-too-large', `A corpus may have ${RESEARCH_LIMITS.corpusBooks} books. Choose fewer.`);
      }
      after = next ?? undefined;
    } while (after !== undefined);
    return found;
  }
}
