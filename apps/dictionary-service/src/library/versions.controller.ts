import { Controller, Inject } from '@nestjs/common';
import { bookCalls, type ReplyOf, type RequestOf } from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { BookViews } from './book-views';
import { Catalogue } from './catalogue';
import { Pins } from './pins';
import { SweepSchedule } from './sweep-schedule';

const { resolve, readyBooks, versions, pin, release, holders } = bookCalls;

@Controller()
export class VersionsController {
  constructor(
    @Inject(Catalogue) private readonly catalogue: Catalogue,
    @Inject(BookViews) private readonly views: BookViews,
    @Inject(Pins) private readonly pins: Pins,
    @Inject(SweepSchedule) private readonly sweeps: SweepSchedule,
  ) {}

  @Answers(resolve)
  async resolve({ names }: RequestOf<typeof resolve>): Promise<ReplyOf<typeof resolve>> {
    return { versions: await this.catalogue.resolve(names) };
  }

  @Answers(readyBooks)
  readyBooks(page: RequestOf<typeof readyBooks>): Promise<ReplyOf<typeof readyBooks>> {
    return this.views.readyBooks(page);
  }

  @Answers(versions)
  async versions({ ids }: RequestOf<typeof versions>): Promise<ReplyOf<typeof versions>> {
    return { versions: await this.catalogue.versions(ids) };
  }

  @Answers(pin)
  async pin(request: RequestOf<typeof pin>): Promise<ReplyOf<typeof pin>> {
    const ids = 'ids' in request ? request.ids : (await this.catalogue.resolve(request.names)).map(({ id }) => id);
    return { versions: await this.pins.pin(request.holder, ids) };
  }

  @Answers(release)
  async release({ holder }: RequestOf<typeof release>): Promise<null> {
    await this.pins.release(holder);
    this.sweeps.ask();
    return null;
  }

  @Answers(holders)
  holders(page: RequestOf<typeof holders>): Promise<ReplyOf<typeof holders>> {
    return this.pins.holders(page);
  }
}
