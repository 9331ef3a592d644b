import { defineCall, defineQueue, pingCall, Problem } from '@wordmill/contracts';
import { ManualClock } from '@wordmill/kernel';
import { Registry } from 'prom-client';
import { z } from 'zod';
import { currentTrace, withTrace } from '../observe/trace';
import { readSettings } from '../settings/settings';
import { gate, silentLog, until } from '../testing/surroundings';
import { Bus, MOST_LATE_CALLS } from './bus';
import { BusServer } from './bus-server';
import { MAX_MESSAGE_BYTES, seal, unseal } from './envelope';
import { InProcessTransport } from './in-process-transport';

const service = 'cipher-service';
const call = defineCall({
  service,
  name: 'test.call',
  request: z.object({ word: z.string() }),
  reply: z.unknown(),
  abandonable: true,
});
const job = defineQueue({ queue: 'test', payload: z.string() });

async function serving(handler, checkReady = () => Promise.resolve()) {
  const transport = new InProcessTransport();
  const around = { services: [service] as const, transport, settings: readSettings({}), log: silentLog, checkReady };
  const clock = new ManualClock();
  const bus = new Bus(transport, silentLog, clock);
  const server = new BusServer({ ...around, bus, clock, metrics: new Registry() });
  server.addHandler(call.name, handler, false, { duty: { call } });
  server.addHandler('job:test', handler, false, { duty: { job, concurrency: () => 1 } });
  await new Promise((resolve) => server.listen(resolve));
  return { bus, clock, transport, server };
}

describe('calls and jobs over the bus', () => {
  it('carries a refusal back with its code and members', async () => {
    const { bus } = await serving(() => Promise.reject(new Problem('too-large', 'Too much.', { limit: 3 })));
    await expect(bus.call(call, { word: 'a' })).rejects.toMatchObject({
      status: 413,
      detail: 'Too much.',
      extra: { limit: 3 },
    });
  });

  it('keeps the text of a bug from the caller', async () => {
    const { bus } = await serving(() => Promise.reject(new Error('secret')));
    await expect(bus.call(call, { word: 'a' })).rejects.toMatchObject({
      code: 'internal-error',
      detail: expect.not.stringContaining('secret'),
    });
  });

  it('refuses a request that does not fit its schema', async () => {
    const { bus } = await serving(jest.fn());
    await expect(bus.call(call, {} as never)).rejects.toMatchObject({ detail: 'word: is required' });
  });

  it('does not run a call whose caller has given up', async () => {
    const handler = jest.fn();
    const { transport } = await serving(handler);
    const late = seal({ name: call.name, deadline: Date.now() - 60_000, data: { word: 'a' } });
    await expect(transport.request(service, late, 1000)).rejects.toMatchObject({ code: 'service-unavailable' });
    expect(handler).not.toHaveBeenCalled();
  });

  it('stops long work when its client has gone, or its time has', async () => {
    const signals: AbortSignal[] = [];
    const { bus, clock } = await serving(
      (_, { signal }) =>
        new Promise((_resolve, reject) => signals.push(signal) && signal.addEventListener('abort', reject)),
    );
    const client = gate();
    const trace = { requestId: 'r', whenOver: (callback) => void client.opened.then(callback) };
    const [left, waiting] = [withTrace(trace, () => bus.call(call, { word: 'a' })), bus.call(call, { word: 'b' })];
    await until(() => signals.length === 2);
    client.open();
    await expect(left).rejects.toThrow('nobody waits');
    expect(signals[1]!.aborted).toBe(false);
    clock.advance(5000);
    await expect(waiting).rejects.toThrow('nobody waits');
  });

  it('refuses a call at once while many of its kind are late, and takes calls again when they are answered', async () => {
    const answers = gate();
    const { bus, clock } = await serving(() => answers.opened.then(() => 'done'));
    const calls = Array.from({ length: MOST_LATE_CALLS + 1 }, () => bus.call(call, { word: 'a' }));
    clock.advance(2501);
    await expect(bus.call(call, { word: 'a' })).rejects.toThrow('overloaded');
    expect(await bus.call(pingCall(service), null)).toBeNull();
    answers.open();
    expect(new Set([...(await Promise.all(calls)), await bus.call(call, { word: 'a' })])).toEqual(new Set(['done']));
  });

  it('caps the size of requests and of replies', async () => {
    const huge = 'é'.repeat(MAX_MESSAGE_BYTES / 2);
    const { bus } = await serving(() => huge);
    await expect(bus.call(call, { word: huge })).rejects.toMatchObject({ code: 'too-large' });
    await expect(bus.call(call, { word: 'a' })).rejects.toMatchObject({ code: 'answer-too-large' });
  });

  it('refuses a message from a later release', async () => {
    const { transport } = await serving(jest.fn());
    const reply = await transport.request(service, JSON.stringify({ format: 2 }), 1000);
    expect(unseal(reply).problem?.code).toBe('newer-format');
  });

  it('passes the request id to the handlers of calls and jobs', async () => {
    const seen: unknown[] = [];
    const { bus, server } = await serving(() => seen.push(currentTrace()?.requestId));
    await withTrace({ requestId: 'r1' }, () => bus.call(call, { word: 'a' }));
    await withTrace({ requestId: 'r2' }, () => bus.enqueue(job, 'a'));
    await server.close();
    expect(seen).toEqual(['r1', 'r2']);
  });

  it('fails a ping while the service cannot work', async () => {
    const { bus } = await serving(jest.fn(), () => Promise.reject(new Problem('service-unavailable', 'No store.')));
    await expect(bus.call(pingCall(service), null)).rejects.toThrow('No store.');
  });

  it('refuses a second handler for one call', async () => {
    const { server } = await serving(jest.fn());
    expect(() => server.addHandler(call.name, jest.fn(), false, { duty: { call } })).toThrow('two handlers');
  });
});
