import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { metricsTopics, storageFullTopic } from '@wordmill/contracts';
import { type InProcess, startInProcess, until } from '@wordmill/platform/testing';
import { GatewayModule, httpApp } from '.';

const KEY = 'the-key-of-this-test';
let gateway: InProcess;

function send(method: 'GET' | 'POST', url: string, payload?: object) {
  const headers = { authorization: `Bearer ${KEY}` };
  return (gateway.app as NestFastifyApplication).inject({ method, url, headers, ...(payload && { payload }) });
}

beforeAll(async () => {
  const variables = { PORT: '0', WORDMILL_LINE_PORT: 'off', WORDMILL_API_KEY: KEY };
  gateway = await startInProcess({ modules: [GatewayModule], app: httpApp }, variables);
});
afterAll(() => gateway.stop());

describe('the gateway on its own', () => {
  it('believes that storage is full for twenty seconds after a replica last said so', async () => {
    const full = async () => (await send('GET', '/healthz')).json().storageFull;
    gateway.bus.broadcast(storageFullTopic, { part: 'blobs', isFull: true });
    await until(async () => (await full()) !== undefined);
    gateway.clock.advance(19_999);
    expect(await full()).toEqual(['blobs']);
    gateway.clock.advance(1);
    expect(await full()).toBeUndefined();
  });

  it("shows a silent replica's last metrics for a minute", async () => {
    const offers = [
      { name: 'moves_total', help: 'Moves', type: 'counter', aggregator: 'sum', values: [{ value: 7, labels: {} }] },
    ];
    await gateway.bus.subscribe(metricsTopics.wanted, () => {
      if (offers.length > 0)
        gateway.bus.broadcast(metricsTopics.offered, { replica: 'other', metrics: offers.splice(0) });
    });
    const scrape = async () => (await send('GET', '/metrics')).body;
    expect(await scrape()).toContain('moves_total 7');
    gateway.clock.advance(60_000);
    expect(await scrape()).toContain('moves_total 7');
    gateway.clock.advance(1);
    expect(await scrape()).not.toContain('moves_total');
  });

  it('dates a key by its clock', async () => {
    gateway.clock.advance(86_400_000);
    await send('POST', '/v1/keys', { name: 'Class 4', role: 'reader' });
    const createdAt = new Date(gateway.clock.now()).toISOString();
    expect((await send('GET', '/v1/keys')).json().keys).toMatchObject([{ name: 'Class 4', createdAt }]);
  });
});
