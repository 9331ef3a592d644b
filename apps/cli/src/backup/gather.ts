import {
  type BookRecord,
  bookRecords,
  classroomCollections,
  corpusRecords,
  ENGLISH,
  GAME_HOLDER,
  gameCollections,
  jobRecords,
  pinRecords,
  stepId,
  stepRecords,
  versionRecords,
} from '@wordmill/contracts';
import type { Collection, Store, Stored } from '@wordmill/platform/storage';
import { CommandError } from '../terminal/exit';
import { type Entry, type Holding, type Kind, KINDS } from './holding';

const MOST_READINGS = 100;

/** Where a kind of holding is listed, and how to find the rest of one. */
interface Family<T> {
  readonly collection: Collection<T>;
  partsOf(store: Store, root: Stored<T>): Promise<Entry[]>;
}

async function found(store: Store, collection: Collection<unknown>, id: string): Promise<Entry[]> {
  const record = await store.get(collection, id);
  return record ? [{ collection, id, value: record.value }] : [];
}

async function under(store: Store, collection: Collection<unknown>, root: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const { id, value } of store.all(collection, { prefix: `${root}/` }))
    entries.push({ collection, id, value });
  return entries;
}

async function versionsOf(store: Store, ids: readonly string[]): Promise<Entry[]> {
  return (await store.getMany(versionRecords, ids)).flatMap((record) =>
    record ? [{ collection: versionRecords, id: record.id, value: { version: record.value.version } }] : [],
  );
}

/** An analysis under way is saved as its upload, and begins again where it is restored. */
async function jobFromItsStart(store: Store, job: string): Promise<Entry[]> {
  const record = await store.get(jobRecords, job);
  if (!record) return [];
  const { plan, lanesDone, ...value } = record.value;
  return [
    { collection: jobRecords, id: job, value },
    { collection: stepRecords, id: stepId({ job, step: 'prepare' }), value: { attempts: 0, dueAt: 0 } },
  ];
}

const books: Family<BookRecord> = {
  collection: bookRecords,
  partsOf: async (store, { value: { current, pending } }) => [
    ...(current ? await versionsOf(store, [current.version]) : []),
    ...(pending === undefined ? [] : await jobFromItsStart(store, pending)),
  ],
};

const games: Family<unknown> = {
  collection: gameCollections.games,
  async partsOf(store, { id }) {
    const pin = await store.get(pinRecords, GAME_HOLDER + id);
    return [
      ...(await found(store, gameCollections.open, id)),
      ...(await found(store, gameCollections.botTurns, id)),
      ...(await found(store, gameCollections.clocks, id)),
      ...(pin ? [{ collection: pinRecords, id: pin.id, value: pin.value }] : []),
      ...(await versionsOf(store, pin?.value.versions ?? [])),
      ...(await under(store, gameCollections.log, id)),
    ];
  },
};

/** Each player's record stands alone, and nicknames are held only to settle races. */
const quizzes: Family<{ code: string }> = {
  collection: classroomCollections.quizzes,
  partsOf: async (store, { id, value }) => [
    ...(await found(store, classroomCollections.codes, value.code)),
    ...(await under(store, classroomCollections.players, id)),
  ],
};

const alone = (collection: Collection<unknown>): Family<unknown> => ({
  collection,
  partsOf: () => Promise.resolve([]),
});

const FAMILIES: Readonly<Record<Kind, Family<unknown>>> = {
  book: books,
  game: games,
  corpus: alone(corpusRecords),
  list: alone(classroomCollections.lists),
  quiz: quizzes,
};

/**
 * A holding as it was at one moment, or nothing if it has been deleted. Whatever changes its parts rewrites its
 * own record in the same commit, so parts read between two sights of one revision belong together.
 */
export async function gather(store: Store, kind: Kind, id: string): Promise<Holding | undefined> {
  const family = FAMILIES[kind];
  const { collection } = family;
  let before = await store.get(collection, id);
  for (let reading = 0; reading < MOST_READINGS; reading++) {
    if (!before) return undefined;
    const parts = await family.partsOf(store, before);
    const after = await store.get(collection, id);
    if (after?.revision === before.revision) return { kind, root: { collection, id, value: before.value }, parts };
    before = after;
  }
  throw new CommandError(`The ${kind} ${JSON.stringify(id)} changes faster than it can be read. Try again.`);
}

/** What there is to save. `english` is left out, because every installation makes its own. */
export async function* inventory(store: Store): AsyncGenerator<[kind: Kind, id: string]> {
  for (const kind of KINDS) {
    for await (const { id } of store.all(FAMILIES[kind].collection))
      if (kind !== 'book' || id !== ENGLISH) yield [kind, id];
  }
}

/** About how long the inventory is. */
export async function countHoldings(store: Store): Promise<number> {
  const counts = await Promise.all(KINDS.map((kind) => store.count(FAMILIES[kind].collection)));
  return counts.reduce((sum, count) => sum + count);
}
