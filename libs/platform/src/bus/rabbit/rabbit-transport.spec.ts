import { freePort } from '@wordmill/stack';
import { type Channel, connect } from 'amqplib';
import { AMQP_URL, describeWithServers, freshNamespace, gate, silentLog, until } from '../../testing/surroundings';
import { transportContract } from '../transport.contract';
import { RabbitTransport } from './rabbit-transport';

describeWithServers('the RabbitMQ bus', () => {
  let namespace: string;
  const opened: RabbitTransport[] = [];
  const open = async (url = AMQP_URL) =>
    opened[opened.push(await RabbitTransport.open(url, namespace, silentLog)) - 1]!;
  const administer = async <T>(work: (channel: Channel) => Promise<T>) => {
    const connection = await connect(AMQP_URL);
    return work(await connection.createChannel()).finally(() => connection.close());
  };

  beforeEach(() => void (namespace = freshNamespace()));
  afterEach(async () => {
    await Promise.all(opened.splice(0).map((transport) => transport.close()));
    for (const queue of ['jobs.work', 'dead-jobs']) await administer((c) => c.deleteQueue(`${namespace}.${queue}`));
  });

  describe('as any bus', () => {
    transportContract(async () => [await open(), await open()]);
  });

  it('hands a job to another worker when the first is lost', async () => {
    const [first, second, arrival] = [await open(), await open(), gate()];
    await first.work('work', 1, () => (arrival.open(), gate().opened));
    await second.enqueue('work', 'job');
    await arrival.opened;
    await first.close();
    await expect(
      new Promise((resolve) => void second.work('work', 1, (body) => Promise.resolve(resolve(body)))),
    ).resolves.toBe('job');
  });

  it('keeps a job that is over its delivery limit in the dead-letter queue', async () => {
    const transport = await open();
    await transport.work('work', 1, () => Promise.reject(new Error('no')));
    await transport.enqueue('work', 'poison');
    const dead = `${namespace}.dead-jobs`;
    await until(async () => (await administer((channel) => channel.checkQueue(dead))).messageCount > 0);
    const message = await administer((channel) => channel.get(dead));
    expect(message && message.content.toString()).toBe('poison');
  });

  it('loses no job to a queue that was deleted', async () => {
    const transport = await open();
    await transport.enqueue('work', 'before');
    await administer((channel) => channel.deleteQueue(`${namespace}.jobs.work`));
    await transport.enqueue('work', 'after');
    await expect(
      new Promise((resolve) => void transport.work('work', 1, (body) => Promise.resolve(resolve(body)))),
    ).resolves.toBe('after');
  });

  it('serves again after its queue is deleted', async () => {
    const [service, caller] = [await open(), await open()];
    await service.serve('echo', (body) => Promise.resolve(body));
    await administer((channel) => channel.deleteQueue(`${namespace}.calls.echo`));
    await until(() => caller.request('echo', 'back', 1000).then(Boolean, () => false));
    expect(await caller.request('echo', 'again', 20_000)).toBe('again');
  });

  it('opens while the broker is away, and names it in every refusal', async () => {
    const transport = await open(`amqp://127.0.0.1:${await freePort()}`);
    const away = { code: 'service-unavailable', extra: { away: ['broker'] } };
    await expect(transport.request('echo', '', 600_000)).rejects.toMatchObject(away);
    await expect(transport.enqueue('work', '')).rejects.toMatchObject(away);
    expect(() => transport.check()).toThrow('broker');
  });
});
