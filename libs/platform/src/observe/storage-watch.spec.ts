import { storageFullTopic } from '@wordmill/contracts';
import { storageFull } from '../outage';
import { startInProcess, until } from '../testing/in-process';
import { Metrics } from './metrics';

it('reports storage as full from a refused write until a quiet minute has passed and a write works', async () => {
  const service = await startInProcess({ modules: [] }, { WORDMILL_LOG_LEVEL: 'silent' });
  const { app, bus, clock } = service;
  const [began, told] = [clock.now(), [] as boolean[]];
  const gauge = () => app.get<Metrics>(Metrics).getSingleMetricAsString('wordmill_storage_full');
  await bus.subscribe(storageFullTopic, ({ isFull }) => void told.push(isFull));

  storageFull('blobs', 'The disk is full.');
  expect(await gauge()).toMatch(/part="blobs".* 1$/m);
  await until(() => told.includes(false) || (clock.advance(5000), false));
  expect(clock.now() - began).toBeGreaterThanOrEqual(60_000);
  expect([told[0], told.length > 2, await gauge()]).toEqual([true, true, expect.stringMatching(/part="blobs".* 0$/m)]);
  await service.stop();
});
