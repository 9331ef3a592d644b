import type { BackService } from '@wordmill/contracts';
import { type AppName, freePort, type Program, startApp, untilReady, type Variables } from '@wordmill/stack';

const READY_WITHIN_MS = 120_000;
const READY = /"msg":"ready"/;

const servesHttp = (app: AppName): boolean => app === 'gateway' || app === 'standalone';

interface Slot {
  readonly app: AppName;
  readonly port: number | undefined;
  program?: Program;
}

/** The processes of one Wordmill. Each can be ended and started again at the same address. */
export class Deployment {
  private constructor(
    private readonly slots: readonly Slot[],
    private readonly variables: Variables,
    private readonly onOutput: (text: string) => void,
  ) {}

  /** Name an app twice for two replicas. */
  static async start(
    apps: readonly AppName[],
    variables: Variables,
    onOutput: (text: string) => void,
  ): Promise<Deployment> {
    const slots: Slot[] = [];
    for (const app of apps) slots.push({ app, port: servesHttp(app) ? await freePort() : undefined });
    const deployment = new Deployment(slots, variables, onOutput);
    await deployment.start();
    await deployment.ready();
    return deployment;
  }

  get apps(): AppName[] {
    return this.slots.map(({ app }) => app);
  }

  get urls(): string[] {
    return this.slots.flatMap(({ port }) => (port === undefined ? [] : [`http://127.0.0.1:${port}`]));
  }

  get dataFolder(): string {
    return this.variables['WORDMILL_DATA']!;
  }

  /** The apps whose process has ended. */
  get ended(): AppName[] {
    return this.slots.filter(({ program }) => !program?.isRunning).map(({ app }) => app);
  }

  /** The process of an app's first replica. */
  program(app: AppName): Program {
    return this.slots.find((slot) => slot.app === app)!.program!;
  }

  /** Starts the processes that are not running, or only those of one app. */
  async start(only?: AppName): Promise<void> {
    const due = this.slots.filter(({ app, program }) => !program?.isRunning && app === (only ?? app));
    await Promise.all(
      due.map((slot) => {
        slot.program = startApp(slot.app, { ...this.variables, PORT: String(slot.port ?? '') }, this.onOutput);
        return slot.program.printed(servesHttp(slot.app) ? /Wordmill is at/ : READY);
      }),
    );
  }

  /** Runs one more replica of a service for as long as `work` takes. */
  async withReplica(service: BackService, work: () => Promise<void>): Promise<void> {
    const replica = startApp(service, this.variables, this.onOutput);
    try {
      await replica.printed(READY);
      await work();
    } finally {
      await replica.stop();
    }
  }

  async ready(): Promise<void> {
    for (const url of this.urls) await untilReady(url, READY_WITHIN_MS);
  }

  /** What `/readyz` says is away. */
  async away(): Promise<string[]> {
    const { away = [] } = (await (await fetch(`${this.urls[0]!}/readyz`)).json()) as { away?: string[] };
    return away;
  }

  async kill(): Promise<void> {
    for (const { program } of this.slots) await program?.kill();
  }
}
