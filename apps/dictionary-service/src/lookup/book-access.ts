import { Inject, Injectable } from '@nestjs/common';
import { type BookVersion, versionRecords } from '@wordmill/contracts';
import { MissingBlobError, Store, unavailable } from '@wordmill/platform';
import { Catalogue, sweptVersion } from '../library/catalogue';

type Work<T> = (versions: readonly BookVersion[]) => Promise<T>;

/** Gives work the versions that a request means, and explains files that vanish under it. */
@Injectable()
export class BookAccess {
  constructor(
    @Inject(Catalogue) private readonly catalogue: Catalogue,
    @Inject(Store) private readonly store: Store,
  ) {}

  async byName<T>(names: readonly string[], work: Work<T>): Promise<T> {
    return this.using(await this.catalogue.resolve(names), work);
  }

  async byVersion<T>(ids: readonly string[], work: Work<T>): Promise<T> {
    return this.using(await this.catalogue.versions(ids), work);
  }

  private async using<T>(versions: readonly BookVersion[], work: Work<T>): Promise<T> {
    try {
      return await work(versions);
    } catch (error) {
      if (!(error instanceof MissingBlobError)) throw error;
      const ids = versions.map(({ id }) => id);
      // Files missing from a book that still exists are an outage: "unknown book" would pass for an answer.
      const wasSwept = (await this.store.getMany(versionRecords, ids)).includes(undefined);
      throw wasSwept ? sweptVersion() : unavailable('blob store', `lacks the file ${error.hash} of a book`);
    }
  }
}
