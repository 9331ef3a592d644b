import { Controller, Inject } from '@nestjs/common';
import {
  checkBookName,
  ENGLISH,
  libraryCalls,
  type ReplyOf,
  type RequestOf,
  unknownBook,
  unwrap,
} from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { BookViews } from './book-views';
import { JobEndings } from './job-endings';
import { Library } from './library';

const { admit, accept, finish, describe, list, remove } = libraryCalls;

@Controller()
export class LibraryController {
  constructor(
    @Inject(Library) private readonly library: Library,
    @Inject(BookViews) private readonly views: BookViews,
    @Inject(JobEndings) private readonly endings: JobEndings,
  ) {}

  @Answers(admit)
  async admit({ name, onlyIfNew }: RequestOf<typeof admit>): Promise<null> {
    await this.library.admit(name, onlyIfNew);
    return null;
  }

  @Answers(accept)
  async accept({ name, onlyIfNew, ...file }: RequestOf<typeof accept>): Promise<ReplyOf<typeof accept>> {
    await this.library.accept({ book: unwrap(checkBookName(name)), ...file, uploadedAt: Date.now() }, onlyIfNew);
    const [book] = await this.views.describe([name]);
    if (!book) throw unknownBook(name);
    return book;
  }

  @Answers(finish)
  async finish({ job, outcome }: RequestOf<typeof finish>): Promise<null> {
    await this.endings.finish(job, outcome);
    return null;
  }

  @Answers(describe)
  async describe({ names }: RequestOf<typeof describe>): Promise<ReplyOf<typeof describe>> {
    return { books: await this.views.describe(names) };
  }

  @Answers(list)
  list(page: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    return this.views.list(page);
  }

  @Answers(remove)
  async remove({ name }: RequestOf<typeof remove>): Promise<null> {
    await this.library.remove(name === ENGLISH ? unwrap(checkBookName(name)) : name);
    return null;
  }
}
