import { setTimeout as sleep } from 'node:timers/promises';
import { gate, until } from '../testing/surroundings';
import { DELIVERY_LIMIT, RETRY_DELAY_MS, type Transport } from './transport';

/** `open` gives two ends of one new bus. */
export function transportContract(open: () => Promise<[Transport, Transport]>) {
  let here: Transport, there: Transport;
  beforeEach(async () => void ([here, there] = await open()));
  afterEach(() => Promise.all([here.close(), there.close()]));

  const unavailable = { code: 'service-unavailable' };
  const collectInto = (bodies: string[]) => (body: string) => Promise.resolve(void bodies.push(body));

  describe('calls', () => {
    it('gives each of many callers its own reply', async () => {
      await there.serve('echo', async (body) => (await sleep(Number(body) % 7), `é${body}`));
      const numbers = Array.from({ length: 200 }, (_, i) => String(i));
      const replies = await Promise.all(numbers.map((number) => here.request('echo', number, 20_000)));
      expect(replies).toEqual(numbers.map((number) => `é${number}`));
    });

    it('shares calls between replicas, each call going to one', async () => {
      for (const replica of ['a', 'b']) await there.serve('who', () => Promise.resolve(replica));
      const replies = await Promise.all([1, 2, 3, 4].map(() => here.request('who', '', 20_000)));
      expect(replies.sort()).toEqual(['a', 'a', 'b', 'b']);
    });

    it('says that a service is not running, without waiting for the time-out', async () => {
      await expect(here.request('nobody', '', 600_000)).rejects.toMatchObject({
        ...unavailable,
        extra: { away: ['nobody'] },
      });
    });

    it('gives up on a service that does not answer in time', async () => {
      await there.serve('slow', () => gate().opened.then(() => 'never'));
      await expect(here.request('slow', '', 50)).rejects.toMatchObject(unavailable);
    });

    it('answers the call in hand when a service stops, and takes no more', async () => {
      const [arrival, release] = [gate(), gate()];
      const stop = await there.serve('leaving', () => (arrival.open(), release.opened.then(() => 'finished')));
      const reply = here.request('leaving', '', 20_000);
      await arrival.opened;
      const stopped = stop();
      release.open();
      await stopped;
      expect(await reply).toBe('finished');
      await expect(here.request('leaving', '', 500)).rejects.toMatchObject(unavailable);
    });
  });

  describe('jobs', () => {
    it('keeps jobs, in order, until there is a worker', async () => {
      for (const body of ['1', '2', '3']) await here.enqueue('work', body);
      await until(async () => (await here.depth('work')) === 3);
      const done: string[] = [];
      await there.work('work', 1, collectInto(done));
      await until(() => done.length === 3);
      expect(done).toEqual(['1', '2', '3']);
    });

    it('gives a worker no more jobs than it runs at once, and the rest to another', async () => {
      const release = gate();
      const [first, second]: [string[], string[]] = [[], []];
      await there.work('work', 2, (body) => (first.push(body), release.opened));
      for (const body of '12345') await here.enqueue('work', body);
      await here.work('work', 1, collectInto(second));
      await until(() => first.length + second.length === 5);
      release.open();
      expect([first, second]).toEqual([Array.from('12'), Array.from('345')]);
    });

    it('delivers a failing job up to the limit, and then goes on without it', async () => {
      const seen: string[] = [];
      await there.work('work', 1, (body) => {
        seen.push(body);
        return body === 'poison' ? Promise.reject(new Error('no')) : Promise.resolve();
      });
      await here.enqueue('work', 'poison');
      await until(() => seen.length === DELIVERY_LIMIT);
      await sleep(RETRY_DELAY_MS * 2);
      await here.enqueue('work', 'next');
      await until(() => seen.includes('next'));
      expect(seen).toEqual([...Array(DELIVERY_LIMIT).fill('poison'), 'next']);
    });

    it('finishes the job in hand when a worker stops, and leaves the rest queued', async () => {
      const [arrival, release] = [gate(), gate()];
      const [before, after]: [string[], string[]] = [[], []];
      const stop = await there.work(
        'work',
        1,
        (body) => (arrival.open(), release.opened.then(() => void before.push(body))),
      );
      for (const body of '12') await here.enqueue('work', body);
      await arrival.opened;
      const stopped = stop();
      await sleep(50);
      release.open();
      await stopped;
      expect(before).toEqual(['1']);
      await here.work('work', 1, collectInto(after));
      await until(() => after.length > 0);
      expect(after).toEqual(['2']);
    });
  });

  describe('broadcasts', () => {
    it('reach every listener of the topic, the sender too, until it stops listening', async () => {
      const heard: string[] = [];
      const stop = await there.listen('news', (body) => heard.push(`there ${body}`));
      await here.listen('news', (body) => heard.push(`here ${body}`));
      await here.listen('other', (body) => heard.push(`other ${body}`));
      here.broadcast('news', '1');
      await until(() => heard.length === 2);
      await stop();
      here.broadcast('news', '2');
      await until(() => heard.includes('here 2'));
      expect(heard.sort()).toEqual(['here 1', 'here 2', 'there 1']);
    });
  });
}
