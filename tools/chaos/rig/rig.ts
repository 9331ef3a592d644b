import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backServices } from '@wordmill/contracts';
import { type AppName, PrivateRabbit, PrivateRedis, type Variables } from '@wordmill/stack';
import { BrokerRelay } from './broker-relay';
import { Deployment } from './deployment';
import { SmallDisk } from './small-disk';
import { NAMESPACE, StoreWindow } from './store-window';

/** Whatever the user's shell says of their own Wordmill must not reach these. */
function plainSettings(): Variables {
  const inherited = Object.keys(process.env).filter((name) => /^(WORDMILL_|(AMQP|REDIS|S3)_URL$)/.test(name));
  return {
    ...Object.fromEntries(inherited.map((name) => [name, ''])),
    HOST: '127.0.0.1',
    WORDMILL_LINE_PORT: 'off',
    WORDMILL_LOG_FORMAT: 'json',
    WORDMILL_NAMESPACE: NAMESPACE,
    WORDMILL_RATE_LIMIT: 'off',
    WORDMILL_THREADS: '1',
  };
}

/** Small ranges give a small book a long way to go. The undisturbed run counts it in one piece. */
const IN_RANGES = { WORDMILL_PART_BYTES: '8192', WORDMILL_JOB_WINDOW: '3' };

export interface RigOptions {
  /** Apps of which to run a second replica. */
  readonly replicas?: readonly AppName[];
  /** For every process of Wordmill. */
  readonly variables?: Variables;
}

/** Everything that a run starts, all of it private and on loopback. */
export class Rig {
  readonly folder = mkdtempSync(join(tmpdir(), 'wordmill-chaos-'));
  readonly disk = new SmallDisk(join(this.folder, 'disk'));
  rabbit!: PrivateRabbit;
  redis!: PrivateRedis;
  relay!: BrokerRelay;
  store!: StoreWindow;
  /** One process a service, over RabbitMQ and Redis. */
  services!: Deployment;
  /** A one-process Wordmill that no fault touches. */
  undisturbed!: Deployment;
  private standalone: Deployment | undefined;

  private constructor(private readonly variables: Variables) {}

  static async start({ replicas = [], variables = {} }: RigOptions = {}): Promise<Rig> {
    const rig = new Rig(variables);
    [rig.rabbit, rig.redis, rig.undisturbed] = await Promise.all([
      PrivateRabbit.start(join(rig.folder, 'rabbitmq')),
      PrivateRedis.start(join(rig.folder, 'redis')),
      rig.deploy('undisturbed', ['standalone'], { WORDMILL_DATA: join(rig.folder, 'undisturbed') }),
    ]);
    rig.relay = await BrokerRelay.start(rig.rabbit.url);
    rig.store = await StoreWindow.open(rig.redis.url);
    rig.services = await rig.deploy('services', ['gateway', ...backServices, ...replicas], {
      ...IN_RANGES,
      WORDMILL_DATA: join(rig.disk.folder, 'services'),
      AMQP_URL: rig.relay.url,
      REDIS_URL: rig.redis.url,
    });
    return rig;
  }

  get versions(): string {
    const rabbit = /Starting RabbitMQ (\d[\d.]*)/.exec(this.rabbit.program?.output ?? '')?.[1];
    const redis = /version=(\d[\d.]*)/.exec(this.redis.program?.output ?? '')?.[1];
    return `RabbitMQ ${rabbit ?? '?'}, Redis ${redis ?? '?'}`;
  }

  /** A one-process Wordmill for faults to strike. */
  async oneProcess(): Promise<Deployment> {
    const variables = { ...IN_RANGES, WORDMILL_DATA: join(this.disk.folder, 'one-process') };
    return (this.standalone ??= await this.deploy('one-process', ['standalone'], variables));
  }

  /** Undoes whatever a failed trial left behind, so that the next can run. */
  async mend(): Promise<void> {
    this.relay.isDoubling = false;
    this.disk.makeRoom();
    for (const server of [this.rabbit, this.redis]) {
      if (server.program?.isRunning) server.program.signal('SIGCONT');
      else await server.start();
    }
    await this.store.limitMemory(0);
    for (const deployment of [this.services, this.standalone]) {
      await deployment?.kill();
      await deployment?.start();
      await deployment?.ready();
    }
  }

  /** `keepingLogs` leaves `folder` in place. */
  async stop({ keepingLogs = false } = {}): Promise<void> {
    for (const deployment of [this.services, this.standalone, this.undisturbed]) await deployment?.kill();
    this.store.client.destroy();
    this.relay.close();
    await this.rabbit.program?.kill();
    await Promise.all([this.rabbit.stop(), this.redis.stop()]);
    this.disk.unmount();
    if (!keepingLogs) rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private deploy(name: string, apps: readonly AppName[], variables: Variables): Promise<Deployment> {
    const log = (text: string): void => appendFileSync(join(this.folder, `${name}.log`), text);
    return Deployment.start(apps, { ...plainSettings(), ...this.variables, ...variables }, log);
  }
}
