import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { freePort, onPath } from './machine';
import { Program } from './process';

const START_TIMEOUT_MS = 180_000;
const ON_LOOPBACK = '-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}';

/** The script that starts RabbitMQ as the current user. Debian's one on PATH would switch to another. */
export function findRabbit(): string | undefined {
  const found = onPath('rabbitmq-server') ?? '/usr/sbin/rabbitmq-server';
  const prefix = dirname(dirname(found));
  const scripts = ['lib/rabbitmq/sbin', 'lib/rabbitmq/bin'].map((folder) => join(prefix, folder, 'rabbitmq-server'));
  return [...scripts, found].find((script) => existsSync(script));
}

/** A RabbitMQ of our own, on loopback. It can be stopped and started again at the same address, with its data. */
export class PrivateRabbit {
  program: Program | undefined;
  private portMapper: Program | undefined;
  private readonly script = findRabbit() ?? 'rabbitmq-server';

  private constructor(
    private readonly folder: string,
    private readonly ports: Readonly<Record<'amqp' | 'mapper' | 'cluster', number>>,
  ) {}

  static async start(folder: string): Promise<PrivateRabbit> {
    const ports = { amqp: await freePort(), mapper: await freePort(), cluster: await freePort() };
    const rabbit = new PrivateRabbit(folder, ports);
    await rabbit.start();
    return rabbit;
  }

  get url(): string {
    return `amqp://127.0.0.1:${this.ports.amqp}`;
  }

  /** Where its queues are kept. */
  get dataFolder(): string {
    return join(this.folder, 'data');
  }

  async start(): Promise<void> {
    const env = this.environment();
    if (!this.portMapper?.isRunning) {
      // Left to itself, Erlang starts a port mapper that listens everywhere and never ends.
      this.portMapper = new Program('epmd', ['epmd', '-address', '127.0.0.1', '-port', String(this.ports.mapper)], {
        env,
      });
    }
    this.program = new Program('RabbitMQ', [this.script], { env, cwd: this.folder });
    await this.program.printed(/Server startup complete/, START_TIMEOUT_MS);
  }

  async stop(): Promise<void> {
    await this.program?.stop();
    await this.portMapper?.stop();
  }

  /** Runs `rabbitmqctl` against it. */
  async control(...command: string[]): Promise<void> {
    const script = this.script.replace(/rabbitmq-server$/, 'rabbitmqctl');
    const control = new Program('rabbitmqctl', [script, ...command], { env: this.environment() });
    if ((await control.exited) !== 0) throw new Error(`rabbitmqctl failed:\n${control.output}`);
  }

  private environment(): NodeJS.ProcessEnv {
    // Erlang's programs lie beside the script when they are not on PATH.
    const PATH = [process.env['PATH'], existsSync(this.script) && dirname(realpathSync(this.script))]
      .filter(Boolean)
      .join(delimiter);
    return { ...process.env, PATH, ...this.configure() };
  }

  private configure(): Record<string, string> {
    mkdirSync(this.folder, { recursive: true });
    const file = (name: string, text: string): string => {
      writeFileSync(join(this.folder, name), text);
      return join(this.folder, name);
    };
    return {
      HOME: this.folder,
      RABBITMQ_CONFIG_FILE: file(
        'rabbitmq.conf',
        `listeners.tcp.1 = 127.0.0.1:${this.ports.amqp}\nlog.console = true\n`,
      ),
      RABBITMQ_CONF_ENV_FILE: file('env.conf', ''),
      RABBITMQ_ENABLED_PLUGINS_FILE: file('plugins', '[].'),
      RABBITMQ_MNESIA_BASE: this.dataFolder,
      RABBITMQ_LOG_BASE: join(this.folder, 'log'),
      RABBITMQ_PID_FILE: join(this.folder, 'pid'),
      RABBITMQ_NODENAME: 'wordmill@localhost',
      RABBITMQ_DIST_PORT: String(this.ports.cluster),
      ERL_EPMD_PORT: String(this.ports.mapper),
      RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: ON_LOOPBACK,
      RABBITMQ_CTL_ERL_ARGS: ON_LOOPBACK,
    };
  }
}
