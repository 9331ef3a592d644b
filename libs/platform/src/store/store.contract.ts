import fc from 'fast-check';
import { until } from '../testing/surroundings';
import type { StoreBackend } from './backend';
import { ANY_REVISION, put, remove, unchanged } from './writes';
import { defineCollection } from './collection';
import { Store } from './store';

const notes = defineCollection<unknown>({ name: 'notes', format: 1 });
const names = defineCollection<{ version?: string }>({ name: 'names', format: 1, tag: ({ version }) => version });

const byCodePoint = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** `place` gives a new, empty place for a store, which can be opened more than once. */
export function storeContract(place: () => () => Promise<StoreBackend>) {
  let open: () => Promise<StoreBackend>, backend: StoreBackend, store: Store;
  beforeEach(async () => {
    open = place();
    store = new Store((backend = await open()));
  });
  afterEach(() => backend.close());

  const valueOf = async (id: string) => (await store.get(notes, id))?.value;

  it('keeps what was committed after it is closed and opened', async () => {
    await store.commit(put(notes, 'a', { text: 'déjà \0 \ud800 🐋', list: [0, null] }, undefined));
    await backend.close();
    store = new Store((backend = await open()));
    expect(await valueOf('a')).toEqual({ text: 'déjà \0 \ud800 🐋', list: [0, null] });
  });

  it('keeps exactly one of several racing writes', async () => {
    const first = put(notes, 'a', 'first', undefined);
    await store.commit(first);
    const made = await Promise.all([0, 1, 2, 3].map((i) => store.commit(put(notes, 'a', i, first.revision))));
    expect(made.filter(Boolean)).toHaveLength(1);
    expect(await valueOf('a')).toBe(made.indexOf(true));
  });

  it('makes all of a commit or none of it', async () => {
    await store.commit(put(notes, 'taken', 1, undefined), put(notes, 'old', 1, undefined));
    const changes = [put(notes, 'new', 2, undefined), remove(notes, 'old', ANY_REVISION)];
    expect(await store.commit(...changes, unchanged(notes, 'taken', undefined))).toBe(false);
    expect([await valueOf('new'), await valueOf('old')]).toEqual([undefined, 1]);
    expect(await store.commit(...changes, unchanged(names, 'taken', undefined))).toBe(true);
    expect([await valueOf('new'), await valueOf('old')]).toEqual([2, undefined]);
  });

  it('does not take a record that was deleted and made again for the old one', async () => {
    const old = put(notes, 'a', 1, undefined);
    await store.commit(old);
    await store.commit(remove(notes, 'a', old.revision));
    await store.commit(put(notes, 'a', 1, undefined));
    expect(await store.commit(put(notes, 'a', 2, old.revision))).toBe(false);
  });

  it('loses none of many updates at once', async () => {
    await Promise.all(Array.from({ length: 12 }, () => store.update(notes, 'n', (n) => Number(n ?? 0) + 1)));
    expect(await valueOf('n')).toBe(12);
  });

  it('lists and counts by prefix as a sorted array does, whatever the ids hold', async () => {
    const id = fc.string({ unit: fc.constantFrom(...Array.from('ab:*[( \né￿🐋')), minLength: 1, maxLength: 4 });
    const ids = [...new Set(fc.sample(id, { seed: 1, numRuns: 600 }))].sort(byCodePoint);
    await store.commit(...ids.map((each) => put(notes, each, each, undefined)));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.constant(''), id), fc.option(id, { nil: undefined }), async (prefix, after) => {
        const expected = ids.filter((each) => each.startsWith(prefix) && byCodePoint(each, after ?? '') > 0);
        const listed: unknown[] = [];
        for await (const { value } of store.all(notes, { prefix, after })) listed.push(value);
        expect(listed).toEqual(expected);
        expect(await store.count(notes, { prefix, after })).toBe(expected.length);
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  it('finds no record under an id that only begins as a stored one does', async () => {
    await store.commit(put(notes, 'a', 1, undefined));
    expect(await store.getMany(notes, ['a\0b', 'a\ud800', 'A', 'a '])).toEqual(Array(4).fill(undefined));
    expect(await store.list(notes, { after: 'a\0b', limit: 5 })).toEqual([]);
  });

  it('upgrades an earlier format and refuses a later one', async () => {
    const later = defineCollection({ name: 'notes', format: 2, upgrade: (value) => [value] });
    await store.commit(put(notes, 'old', 1, undefined), put(later, 'new', [2], undefined));
    expect((await store.get(later, 'old'))?.value).toEqual([1]);
    await expect(store.update(notes, 'new', () => 0)).rejects.toMatchObject({ code: 'newer-format' });
    expect((await store.get(later, 'new'))?.value).toEqual([2]);
  });

  it('reads the cache through a record, and so never under a tag that the record has left', async () => {
    await store.commit(put(names, 'a', { version: 'v1' }, undefined), put(names, 'pending', {}, undefined));
    await store.cache([{ tag: 'v1', key: 'whale', value: '0' }], 60_000);
    expect(await store.cachedThrough(names, ['a', 'pending', 'missing'], 'whale')).toEqual(['0', null, null]);
    expect(await store.cachedThrough(names, ['a'], 'ship')).toEqual([undefined]);
    await store.commit(put(names, 'a', { version: 'v2' }, ANY_REVISION));
    expect(await store.cachedThrough(names, ['a'], 'whale')).toEqual([undefined]);
  });

  it('gives each of many readers at once its own answer', async () => {
    await store.commit(put(names, 'a', { version: 'v1' }, undefined), put(names, 'b', { version: 'v2' }, undefined));
    await store.cache(
      [
        { tag: 'v1', key: 'whale', value: 'x' },
        { tag: 'v2', key: 'ship', value: 'y' },
      ],
      60_000,
    );
    const answers = await Promise.all([
      store.cachedThrough(names, ['a', 'b'], 'whale'),
      store.cachedThrough(names, [], 'whale'),
      store.cachedThrough(names, ['missing', 'b', 'a'], 'ship'),
    ]);
    expect(answers).toEqual([['x', undefined], [], [null, 'y', undefined]]);
  });

  it('forgets a cached value when its time is up, and keeps the record', async () => {
    await store.commit(put(names, 'a', { version: 'v1' }, undefined));
    await store.cache([{ tag: 'v1', key: 'whale', value: '1' }], 20);
    await until(async () => (await store.cachedThrough(names, ['a'], 'whale'))[0] === undefined);
    expect((await store.get(names, 'a'))?.value).toEqual({ version: 'v1' });
  });
}
