import { Controller, Inject } from '@nestjs/common';
import {
  classroomCollections,
  type KeptList,
  listCalls,
  MAX_KEPT_LISTS,
  Problem,
  type ReplyOf,
  type RequestOf,
  splitExcerptName,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import {
  Answers,
  ANY_REVISION,
  defineCollection,
  put,
  remove,
  retryWhileStale,
  Store,
  type Stored,
} from '@wordmill/platform';

type Calls = typeof listCalls;

const lists = defineCollection<KeptList>(classroomCollections.lists);

/** The word lists that teachers keep. A list holds its own meanings and sentences, so it outlives its book. */
@Controller()
export class ListsController {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  @Answers(listCalls.save)
  async save({ id, list, isNew }: RequestOf<Calls['save']>): Promise<KeptList> {
    const kept = { ...list, id, updatedAt: new Date(this.clock.now()).toISOString() };
    if (!isNew) {
      return retryWhileStale(async () =>
        (await this.store.commit(put(lists, id, kept, (await this.stored(id)).revision))) ? kept : 'stale',
      );
    }
    if ((await this.store.count(lists)) >= MAX_KEPT_LISTS) {
      throw new Problem('too-many-lists', `This server keeps at most ${MAX_KEPT_LISTS} word lists. Delete some.`);
    }
    await this.store.commit(put(lists, id, kept, ANY_REVISION));
    return kept;
  }

  @Answers(listCalls.all)
  async all({ book, limit, cursor }: RequestOf<Calls['all']>): Promise<ReplyOf<Calls['all']>> {
    const page: ReplyOf<Calls['all']>['lists'] = [];
    for await (const { value } of this.store.all(lists, { after: cursor })) {
      const { entries, ...list } = value;
      if (book !== undefined && list.book !== book && splitExcerptName(list.book).book !== book) continue;
      if (page.length === limit) return { lists: page, next: page.at(-1)!.id };
      page.push({ ...list, words: entries.length });
    }
    return { lists: page, next: null };
  }

  @Answers(listCalls.get)
  async get({ id }: RequestOf<Calls['get']>): Promise<KeptList> {
    return (await this.stored(id)).value;
  }

  @Answers(listCalls.remove)
  async remove({ id }: RequestOf<Calls['remove']>): Promise<ReplyOf<Calls['remove']>> {
    await this.stored(id);
    await this.store.commit(remove(lists, id, ANY_REVISION));
    return {};
  }

  private async stored(id: string): Promise<Stored<KeptList>> {
    const stored = await this.store.get(lists, id);
    if (!stored) throw new Problem('unknown-list', `There is no word list "${id}". It may have been deleted.`);
    return stored;
  }
}
