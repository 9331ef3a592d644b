import { Controller, Inject } from '@nestjs/common';
import {
  type Book,
  bookCalls,
  checkBookName,
  ENGLISH,
  libraryCalls,
  type ReplyOf,
  type RequestOf,
  unknownBook,
  unwrap,
} from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { Sweeper } from '../sweeping/sweeper';
import { BookViews } from './book-views';
import { Catalogue } from './catalogue';
import { DeletedBooks } from './deleted-books';
import { Editor } from './editor';
import { Pins } from './pins';
import { Versions } from './versions';

const calls = { ...bookCalls, ...libraryCalls };
type Request<Name extends keyof typeof calls> = RequestOf<(typeof calls)[Name]>;
type Reply<Name extends keyof typeof calls> = Promise<ReplyOf<(typeof calls)[Name]>>;

/** Refuses the name of the built-in book. */
const changeable = (name: string): string => (name === ENGLISH ? unwrap(checkBookName(name)) : name);

@Controller()
export class CatalogueController {
  constructor(
    @Inject(Catalogue) private readonly catalogue: Catalogue,
    @Inject(Versions) private readonly versions: Versions,
    @Inject(BookViews) private readonly views: BookViews,
    @Inject(Editor) private readonly editor: Editor,
    @Inject(DeletedBooks) private readonly deletedBooks: DeletedBooks,
    @Inject(Pins) private readonly pins: Pins,
    @Inject(Sweeper) private readonly sweeper: Sweeper,
  ) {}

  @Answers(calls.resolve)
  async resolve({ names }: Request<'resolve'>): Reply<'resolve'> {
    return { versions: await this.catalogue.resolve(names) };
  }

  @Answers(calls.withDetail)
  async withDetail({ name, detail }: Request<'withDetail'>): Reply<'withDetail'> {
    return this.versions.withDetail((await this.catalogue.resolve([name]))[0]!, detail);
  }

  @Answers(calls.readyBooks)
  readyBooks(selection: Request<'readyBooks'>): Reply<'readyBooks'> {
    return this.catalogue.readyBooks(selection);
  }

  @Answers(calls.versions)
  async byId({ ids }: Request<'versions'>): Reply<'versions'> {
    return { versions: await this.versions.byId(ids) };
  }

  @Answers(calls.pin)
  async pin(request: Request<'pin'>): Reply<'pin'> {
    const ids = 'ids' in request ? request.ids : (await this.catalogue.resolve(request.names)).map(({ id }) => id);
    return { versions: await this.pins.pin(request.holder, ids) };
  }

  @Answers(calls.release)
  async release({ holder }: Request<'release'>): Reply<'release'> {
    await this.pins.release(holder);
    this.sweeper.ask();
    return null;
  }

  @Answers(calls.holders)
  holders(page: Request<'holders'>): Reply<'holders'> {
    return this.pins.holders(page);
  }

  @Answers(calls.describe)
  async describe({ names }: Request<'describe'>): Reply<'describe'> {
    return { books: await this.views.describe(names) };
  }

  @Answers(calls.list)
  list(selection: Request<'list'>): Reply<'list'> {
    return this.views.list(selection);
  }

  @Answers(calls.editRecord)
  async editRecord({ name, record }: Request<'editRecord'>): Reply<'editRecord'> {
    await this.editor.editRecords([{ name: changeable(name), record }], false);
    return this.viewOf(name);
  }

  @Answers(calls.importRecords)
  async importRecords({ edits }: Request<'importRecords'>): Reply<'importRecords'> {
    return { unknown: await this.editor.editRecords(edits, true) };
  }

  @Answers(calls.applyPattern)
  applyPattern(request: Request<'applyPattern'>): Reply<'applyPattern'> {
    return this.editor.applyPattern(request);
  }

  @Answers(calls.correctOutline)
  async correctOutline({ name, chapters }: Request<'correctOutline'>): Reply<'correctOutline'> {
    return this.versions.withDetail(await this.editor.correctOutline(changeable(name), chapters), 'outline');
  }

  @Answers(calls.corpora)
  async corpora(): Reply<'corpora'> {
    return { corpora: await this.editor.corpora() };
  }

  @Answers(calls.saveCorpus)
  async saveCorpus({ name, choice }: Request<'saveCorpus'>): Reply<'saveCorpus'> {
    await (choice ? this.editor.saveCorpus(name, choice) : this.editor.removeCorpus(name));
    return null;
  }

  @Answers(calls.remove)
  async remove({ name, purge }: Request<'remove'>): Reply<'remove'> {
    await this.deletedBooks.remove(changeable(name), purge);
    return null;
  }

  @Answers(calls.deleted)
  deleted(page: Request<'deleted'>): Reply<'deleted'> {
    return this.deletedBooks.list(page);
  }

  @Answers(calls.restore)
  async restore({ name, as = name }: Request<'restore'>): Reply<'restore'> {
    const restored = unwrap(checkBookName(as));
    await this.deletedBooks.restore(name, restored);
    return this.viewOf(restored);
  }

  @Answers(calls.purge)
  async purge({ name }: Request<'purge'>): Reply<'purge'> {
    await this.deletedBooks.purge(name);
    return null;
  }

  private async viewOf(name: string): Promise<Book> {
    const [book] = await this.views.describe([name]);
    if (!book) throw unknownBook(name);
    return book;
  }
}
