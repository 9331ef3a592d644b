import 'reflect-metadata';
import { type DynamicModule, type INestApplicationContext, Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { type BackService, backServices, metricsTopics, Problem } from '@wordmill/contracts';
import { Clock, systemClock } from '@wordmill/kernel';
import { Blobs } from '../blobs';
import { Bus } from '../bus/bus';
import { BusServer } from '../bus/bus-server';
import { Log, nestLog, openLog } from '../observe/log';
import { Metrics, openMetrics, REPLICA } from '../observe/metrics';
import { StartupError } from '../settings/environment';
import { readSettings, Settings } from '../settings/settings';
import { Store } from '../store/store';
import { openHealthPort } from './health-port';
import { checkInjections } from './injections';
import { Lifecycle } from './lifecycle';
import type { OpenPorts } from './ports';

const STOP_TIMEOUT_MS = 25_000;

/** A Nest application, not yet started. */
export interface Host {
  readonly app: INestApplicationContext;
  start(): Promise<void>;
  /** Takes no more requests from outside, and finishes those in hand. */
  drain(): Promise<void>;
}

export type CreateHost = (root: DynamicModule, server: BusServer, settings: Settings, log: Log) => Promise<Host>;

/** What a composition root chooses. */
export interface Plan {
  readonly name: BackService | 'gateway' | 'standalone';
  readonly modules: readonly Type[];
  readonly ports: OpenPorts;
  /** Without one, the process listens to the bus alone. */
  readonly host?: CreateHost;
}

@Module({})
class RootModule {}

const busHost: CreateHost = async (root, strategy, _, log) => {
  const app = await NestFactory.createMicroservice(root, { strategy, logger: nestLog(log), abortOnError: false });
  const start = async (): Promise<void> => {
    await app.init();
    await app.listen();
    log.info('ready');
  };
  return { app, start, drain: () => Promise.resolve() };
};

/** Lets a gateway's `/metrics` cover this process too. */
async function offerMetrics(service: string, bus: Bus, metrics: Metrics): Promise<void> {
  metrics.setDefaultLabels({ service, replica: REPLICA });
  await bus.subscribe(metricsTopics.wanted, async ({ asker }) => {
    if (asker === REPLICA) return;
    const offered = (await metrics.getMetricsAsJSON()).map((metric) => ({ ...metric }));
    bus.broadcast(metricsTopics.offered, { replica: REPLICA, metrics: offered });
  });
}

async function start({
  name,
  modules,
  ports: openPorts,
  host: createHost = busHost,
}: Plan): Promise<() => Promise<void>> {
  const settings = readSettings();
  const log = await openLog(name, settings);
  const metrics = openMetrics();
  const lifecycle = new Lifecycle(log);
  const ports = await openPorts(settings, log);
  const [bus, store] = [new Bus(ports.transport, log), new Store(ports.backend)];
  const checkReady = async (): Promise<void> => {
    ports.transport.check();
    await store.ping();
  };

  const providers = [
    { provide: Settings, useValue: settings },
    { provide: Clock, useValue: systemClock },
    { provide: Log, useValue: log },
    { provide: Metrics, useValue: metrics },
    { provide: Lifecycle, useValue: lifecycle },
    { provide: Bus, useValue: bus },
    { provide: Store, useValue: store },
    { provide: Blobs, useValue: ports.blobs },
  ];
  const root = { module: RootModule, global: true, imports: [...modules], providers, exports: providers };
  const services = backServices.filter((service) => name === service || name === 'standalone');
  const server = new BusServer({ services, transport: ports.transport, settings, log, metrics, checkReady });
  const host = await createHost(root, server, settings, log);
  checkInjections(host.app);

  await offerMetrics(name, bus, metrics);
  await host.start();
  lifecycle.start();
  const { HOST, WORDMILL_HEALTH_PORT } = settings;
  if (WORDMILL_HEALTH_PORT !== undefined) await openHealthPort(HOST, WORDMILL_HEALTH_PORT, metrics, checkReady);

  // From the outside in, so that each layer still has the ones below it while it finishes.
  return async () => {
    log.info('stopping');
    await Promise.all([lifecycle.stop(), host.drain()]);
    await server.close();
    await host.app.close();
    await ports.close();
  };
}

function fail(error: unknown): never {
  const isPlain = error instanceof StartupError || error instanceof Problem;
  console.error(isPlain ? `wordmill: ${error.message}` : error);
  process.exit(1);
}

/** Runs a process until SIGTERM or Ctrl-C, and then finishes the work in hand. */
export function launch(plan: Plan): void {
  const running = start(plan).catch(fail);
  let isStopping = false;
  const stop = (): void => {
    // npm passes Ctrl-C on to its child, which has had it from the terminal already.
    if (isStopping) return;
    isStopping = true;
    setTimeout(
      () => fail(new StartupError('Stopped with work unfinished; it will be taken up again.')),
      STOP_TIMEOUT_MS,
    );
    running.then((finish) => finish()).then(() => process.exit(0), fail);
  };
  // `disconnect`: a launcher that forked this process has died, and nobody else would stop it.
  for (const event of ['SIGTERM', 'SIGINT', 'disconnect']) process.on(event, stop);
}
