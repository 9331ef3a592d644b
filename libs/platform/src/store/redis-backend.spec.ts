import { findRedis, PrivateRedis } from '@wordmill/stack';
import { createClient } from 'redis';
import {
  describeWithServers,
  freshNamespace,
  REDIS_URL,
  silentLog,
  temporaryFolders,
  until,
} from '../testing/surroundings';
import { ANY_REVISION, put, remove } from './writes';
import { defineCollection } from './collection';
import { RedisBackend } from './redis-backend';
import { Store } from './store';
import { storeContract } from './store.contract';

describeWithServers('the Redis store, as any store', () => {
  storeContract(() => {
    const namespace = freshNamespace();
    return () => RedisBackend.open(REDIS_URL, namespace, silentLog);
  });
});

(findRedis() ? describe : describe.skip)('the Redis store in trouble', () => {
  const notes = defineCollection<string>({ name: 'notes', format: 1 });
  const folder = temporaryFolders();
  const away = { code: 'service-unavailable', extra: { away: ['store'] } };
  let redis: PrivateRedis, backend: RedisBackend, store: Store;

  beforeEach(async () => {
    redis = await PrivateRedis.start(folder());
    store = new Store((backend = await RedisBackend.open(redis.url, 'test', silentLog)));
    await store.commit(put(notes, 'a', 'kept', undefined));
  });
  afterEach(() => Promise.all([backend.close(), redis.stop()]));

  it('refuses while Redis is down, and has everything once it is back', async () => {
    await redis.program!.kill();
    await expect(store.get(notes, 'a')).rejects.toMatchObject(away);
    await redis.start();
    await until(() =>
      store.ping().then(
        () => true,
        () => false,
      ),
    );
    expect((await store.get(notes, 'a'))?.value).toBe('kept');
  });

  it('does not hang while Redis is frozen', async () => {
    redis.program!.signal('SIGSTOP');
    await expect(store.get(notes, 'a')).rejects.toMatchObject(away);
  });

  it('still reads and deletes when Redis is full, and refuses to write', async () => {
    const client = await createClient({ url: redis.url }).connect();
    await client.configSet('maxmemory', '1').finally(() => client.destroy());
    await expect(store.commit(put(notes, 'b', 'new', undefined))).rejects.toMatchObject({ code: 'storage-full' });
    expect((await store.list(notes, { limit: 5 })).map(({ value }) => value)).toEqual(['kept']);
    expect(await store.commit(remove(notes, 'a', ANY_REVISION))).toBe(true);
  });
});
