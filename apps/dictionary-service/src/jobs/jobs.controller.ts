import { Controller, Inject } from '@nestjs/common';
import { checkBookName, libraryCalls, type ReplyOf, type RequestOf, unknownBook, unwrap } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Answers } from '@wordmill/platform';
import { BookViews } from '../catalogue/book-views';
import { Names } from '../catalogue/names';
import { JobEndings } from './job-endings';
import { Jobs } from './jobs';

const { admit, accept, finish } = libraryCalls;

@Controller()
export class JobsController {
  constructor(
    @Inject(Names) private readonly names: Names,
    @Inject(Jobs) private readonly jobs: Jobs,
    @Inject(JobEndings) private readonly endings: JobEndings,
    @Inject(BookViews) private readonly views: BookViews,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  @Answers(admit)
  async admit({ name, onlyIfNew }: RequestOf<typeof admit>): Promise<null> {
    await this.names.admit(name, onlyIfNew);
    return null;
  }

  @Answers(accept)
  async accept({ name, onlyIfNew, ...file }: RequestOf<typeof accept>): Promise<ReplyOf<typeof accept>> {
    await this.jobs.accept({ book: unwrap(checkBookName(name)), ...file, uploadedAt: this.clock.now() }, onlyIfNew);
    const [book] = await this.views.describe([name]);
    if (!book) throw unknownBook(name);
    return book;
  }

  @Answers(finish)
  async finish({ job, outcome }: RequestOf<typeof finish>): Promise<null> {
    await this.endings.finish(job, outcome);
    return null;
  }
}
