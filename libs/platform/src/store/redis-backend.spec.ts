import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:tls';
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

  it("gives Redis's own words for a wrong password, in the log and to the caller", async () => {
    const client = await createClient({ url: redis.url }).connect();
    await client.configSet('requirepass', 'right').finally(() => client.destroy());
    const warn = jest.fn();
    const refused = await RedisBackend.open(redis.url.replace('//', '//:mistyped@'), 'test', { info: warn, warn });
    const error = await refused.ping().catch((problem: unknown) => problem);
    await refused.close();
    expect(error).toMatchObject({ ...away, detail: expect.stringContaining('WRONGPASS') });
    expect(warn.mock.calls).toEqual([[expect.stringContaining('WRONGPASS')]]);
  });
});

it('names the host to a TLS server', async () => {
  const names: string[] = [];
  const server = createServer({ SNICallback: (name, done) => done(new Error(`no certificate (${names.push(name)})`)) });
  await once(server.listen(0, 'localhost'), 'listening');
  const url = `rediss://localhost:${(server.address() as AddressInfo).port}`;
  await (await RedisBackend.open(url, 'test', silentLog)).close();
  server.close();
  expect(names[0]).toBe('localhost');
});
