import { setTimeout as sleep } from 'node:timers/promises';
import { type Mode, System, type SystemOptions } from './system';

export { Api } from './api';
export { System } from './system';

export const hasServers = Boolean(process.env['AMQP_URL'] && process.env['REDIS_URL']);

/** Declares tests against a Wordmill that runs for as long as they do. */
export function inMode(mode: Mode, title: string, tests: (system: System) => void, options?: SystemOptions) {
  (mode === 'distributed' && !hasServers ? describe.skip : describe)(`${title} (${mode})`, () => {
    const system = new System(mode, options);
    beforeAll(() => system.start());
    afterAll(() => system.stop());
    tests(system);
  });
}

/** Declares the same tests against the one process and against the services over RabbitMQ and Redis. */
export function inBothModes(title: string, tests: (system: System) => void, options?: SystemOptions) {
  inMode('one process', title, tests, options);
  inMode('distributed', title, tests, options);
}

/** Tries a check until it passes, and throws its last failure when time is up. */
export async function eventually<T>(check: () => T | Promise<T>, timeoutMs = 30_000): Promise<T> {
  for (const deadline = Date.now() + timeoutMs; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
