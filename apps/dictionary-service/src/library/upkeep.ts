import { Inject, Injectable } from '@nestjs/common';
import { bookRecords, ENGLISH } from '@wordmill/contracts';
import { englishText } from '@wordmill/lexicon';
import { Blobs, Lifecycle, Log, Store } from '@wordmill/platform';
import { TOKEN_RULES_VERSION } from '@wordmill/text';
import { Catalogue } from './catalogue';
import { Library } from './library';

const CHECK_EVERY_MS = 1000;
// Again later, for the jobs that workers of the release before were still finishing.
const RULES_CHECK_MS = 3600_000;

/** Keeps `english` in the library, and every book on today's token rules. */
@Injectable()
export class Upkeep {
  private rulesCheckedAt = 0;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Library) private readonly library: Library,
    @Inject(Catalogue) private readonly catalogue: Catalogue,
    @Inject(Log) private readonly log: Log,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
  ) {
    lifecycle.every(CHECK_EVERY_MS, `adding ${ENGLISH}`, () => this.addEnglish());
    lifecycle.every(CHECK_EVERY_MS, 'bringing books up to date', () => this.analyseOutdated());
  }

  private async addEnglish(): Promise<void> {
    const record = await this.store.get(bookRecords, ENGLISH);
    if (record?.value.current ?? record?.value.pending) return;
    const upload = await this.blobs.put(englishText());
    const options = { language: 'en', boilerplate: 'keep' } as const;
    await this.library.replace(record, { book: ENGLISH, upload, utf8: true, options, uploadedAt: Date.now() });
  }

  /** The old analysis answers until the new one is ready, and an upload in the meantime wins. */
  private async analyseOutdated(): Promise<void> {
    if (Date.now() - this.rulesCheckedAt < RULES_CHECK_MS) return;
    let books = 0;
    for await (const record of this.store.all(bookRecords)) {
      if (this.lifecycle.stopping.aborted) return;
      const { current, pending } = record.value;
      if (!current || pending !== undefined || current.tokenRules >= TOKEN_RULES_VERSION) continue;
      const { upload, options } = (await this.catalogue.versions([current.version]))[0]!;
      const { uploadedAt } = current;
      if (await this.library.replace(record, { book: record.id, upload, options, uploadedAt })) books++;
    }
    this.rulesCheckedAt = Date.now();
    if (books > 0) this.log.info({ books }, 'the token rules have changed, so books are analysed again');
  }
}
