import 'reflect-metadata';
import { type DynamicModule, type INestApplicationContext, Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { type BackService, backServices, metricsTopics } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Blobs } from '../blobs';
import { Bus } from '../bus/bus';
import { BusServer } from '../bus/bus-server';
import { Log, nestLog, openLog } from '../observe/log';
import { Metrics, openMetrics, REPLICA } from '../observe/metrics';
import { watchStorage } from '../observe/storage-watch';
import { errorMessage } from '../outage';
import { Environment, StartupError } from '../settings/environment';
import { readSettings, Settings } from '../settings/settings';
import { Store } from '../store/store';
import { StalledWork } from '../work/stalled-work';
import { areBlobsElsewhere, BLOBS_ELSEWHERE } from './belonging';
import { openHealthPort } from './health-port';
import { checkInjections } from './injections';
import { Lifecycle } from './lifecycle';
import type { OpenPorts } from './ports';

/** A Nest application, not yet started. */
export interface NestApp {
  readonly app: INestApplicationContext;
  start(): Promise<void>;
  /** Takes no more requests from outside, and finishes those in hand. */
  drain(): Promise<void>;
}

export type CreateApp = (
  root: DynamicModule,
  server: BusServer,
  environment: Environment,
  log: Log,
) => Promise<NestApp>;

/** What a composition root chooses. */
export interface Plan {
  readonly name: BackService | 'gateway' | 'standalone';
  readonly modules: readonly Type[];
  readonly ports: OpenPorts;
  /** Without one, the process listens to the bus alone. */
  readonly app?: CreateApp;
  /** Values for the settings that the environment leaves unset. */
  readonly defaults?: Environment;
}

/** Services that have started. */
export interface Running {
  readonly app: INestApplicationContext;
  /** Finishes the work in hand, and closes the ports. */
  stop(): Promise<void>;
}

@Module({})
class RootModule {}

const busApp: CreateApp = async (root, strategy, _, log) => {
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

/** The keeper of the library does not start on blobs that are not its own. Storage that is away may come later. */
async function checkBlobs(store: Store, blobs: Blobs, log: Log): Promise<void> {
  const areElsewhere = await areBlobsElsewhere(store, blobs).catch((error: unknown) => log.warn(errorMessage(error)));
  if (areElsewhere) throw new StartupError(BLOBS_ELSEWHERE);
}

/** Builds and starts a plan's services. All that they know of their surroundings comes through the arguments. */
export async function startPlan(plan: Plan, given: Environment, clock: Clock): Promise<Running> {
  const { name, modules, app: createApp = busApp } = plan;
  const environment = { ...plan.defaults, ...Object.fromEntries(Object.entries(given).filter(([, set]) => set)) };
  const settings = readSettings(environment);
  const log = await openLog(name, settings);
  const metrics = openMetrics();
  const lifecycle = new Lifecycle(log, clock);
  const ports = await plan.ports(settings, log, clock);
  const [bus, store] = [new Bus(ports.transport, log, clock), new Store(ports.backend)];
  const checkReady = async (): Promise<void> => {
    ports.transport.check();
    await store.ping();
  };

  const providers = [
    { provide: Environment, useValue: environment },
    { provide: Settings, useValue: settings },
    { provide: Clock, useValue: clock },
    { provide: Log, useValue: log },
    { provide: Metrics, useValue: metrics },
    { provide: Lifecycle, useValue: lifecycle },
    { provide: Bus, useValue: bus },
    { provide: Store, useValue: store },
    { provide: Blobs, useValue: ports.blobs },
    { provide: StalledWork, useValue: new StalledWork(store, lifecycle, clock, log) },
  ];
  const root = { module: RootModule, global: true, imports: [...modules], providers, exports: providers };
  const services = backServices.filter((service) => name === service || name === 'standalone');
  if (services.includes('dictionary-service')) await checkBlobs(store, ports.blobs, log);
  watchStorage({ store, blobs: ports.blobs, bus, lifecycle, clock, log, metrics });
  const server = new BusServer({
    services,
    transport: ports.transport,
    bus,
    settings,
    clock,
    log,
    metrics,
    checkReady,
  });
  const nest = await createApp(root, server, environment, log);
  checkInjections(nest.app);

  await offerMetrics(name, bus, metrics);
  await nest.start();
  lifecycle.start();
  const { HOST, WORDMILL_HEALTH_PORT } = settings;
  if (WORDMILL_HEALTH_PORT !== undefined) await openHealthPort(HOST, WORDMILL_HEALTH_PORT, metrics, checkReady);

  // From the outside in, so that each layer still has the ones below it while it finishes.
  const stop = async (): Promise<void> => {
    log.info('stopping');
    await Promise.all([lifecycle.stop(), nest.drain()]);
    await server.close();
    await nest.app.close();
    await ports.close();
  };
  return { app: nest.app, stop };
}
