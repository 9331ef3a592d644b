import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';

/** The full path of a program on PATH. */
export function onPath(name: string): string | undefined {
  return (process.env['PATH'] ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

const PORTS_A_BAND = 2500;
/** Each of Jest's workers has a band of its own and goes through it in order, so no port is given out twice. */
const FIRST_PORT = 10_000 + PORTS_A_BAND * (Number(process.env['JEST_WORKER_ID'] ?? 0) % 8);
let portsTried = Math.floor(Math.random() * PORTS_A_BAND);

/**
 * A loopback port that is free now. It is taken from below the range that the system gives to outgoing connections,
 * so that it stays free while its server starts or restarts.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const server = createServer().listen(FIRST_PORT + (portsTried++ % PORTS_A_BAND), '127.0.0.1');
    const isFree = await once(server, 'listening').then(Boolean, () => false);
    if (!isFree) continue;
    const { port } = server.address() as AddressInfo;
    await once(server.close(), 'close');
    return port;
  }
}
