import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { Metrics } from '../observe/metrics';
import { errorMessage } from '../outage';
import { listenError } from './listen';

/** Serves `/healthz`, `/readyz` and `/metrics` of one process, for an orchestrator's probes. */
export async function openHealthPort(
  host: string,
  port: number,
  metrics: Metrics,
  checkReady: () => Promise<void>,
): Promise<Server> {
  const pages = new Map<string | undefined, () => Promise<string>>([
    ['/healthz', () => Promise.resolve('alive\n')],
    ['/readyz', () => checkReady().then(() => 'ready\n')],
    ['/metrics', () => metrics.metrics()],
  ]);
  const send = (response: ServerResponse, status: number, text: string): void => {
    response.writeHead(status, { 'content-type': metrics.contentType }).end(text);
  };
  const server = createServer((request, response) => {
    const page = pages.get(request.url);
    if (!page) send(response, 404, 'Try /healthz, /readyz or /metrics.\n');
    page?.().then(
      (text) => send(response, 200, text),
      (error: unknown) => send(response, 503, `${errorMessage(error)}\n`),
    );
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw listenError(error, host, port, 'WORDMILL_HEALTH_PORT');
  });
  return server;
}
