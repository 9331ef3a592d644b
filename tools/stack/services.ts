import { setTimeout as sleep } from 'node:timers/promises';
import { type BackService, backServices } from '@wordmill/contracts';
import { builtFile } from '@wordmill/runtime';
import { Program, type ProgramOptions } from './process';

export type AppName = BackService | 'gateway' | 'standalone';
export type Variables = Readonly<Record<string, string | undefined>>;

/** Starts one built app, with these variables on top of this process's. */
export function startApp(app: AppName, variables: Variables, onOutput?: ProgramOptions['onOutput']): Program {
  const command = [process.execPath, builtFile('apps', app, 'main.js')];
  return new Program(app, command, { env: { ...process.env, ...variables }, onOutput, ipc: true });
}

/** The address that a gateway, or the one process, says it has. */
export async function addressOf(gateway: Program): Promise<string> {
  return (await gateway.printed(/(?:Wordmill is|It listens) at (\S+)\n(?!It listens)/))[1]!;
}

/** Waits until `/readyz` says that every service answers. */
export async function untilReady(url: string, timeoutMs = 60_000): Promise<void> {
  for (const deadline = Date.now() + timeoutMs; ; await sleep(100)) {
    const response = await fetch(`${url}/readyz`).catch(() => undefined);
    const said = (await response?.text()) ?? 'nothing';
    if (response?.ok) return;
    if (Date.now() > deadline) throw new Error(`${url} is not ready. It says ${said}`);
  }
}

/** Running apps, and the address of their gateway. */
export interface Services {
  readonly url: string;
  readonly programs: Program[];
  stop(): Promise<void>;
}

export interface ServicesOptions {
  readonly variables: Variables;
  /** How many of each service; one unless given. */
  readonly replicas?: Readonly<Partial<Record<BackService, number>>>;
  readonly onOutput?: ProgramOptions['onOutput'];
}

async function whenReady(programs: Program[]): Promise<Services> {
  const stop = async (): Promise<void> => {
    // The gateway first, so that the requests it has in hand still find their services.
    await Promise.all(programs.filter(({ name }) => name === 'gateway').map((program) => program.stop()));
    await Promise.all(programs.map((program) => program.stop()));
  };
  try {
    const url = await addressOf(programs[0]!);
    const failed = programs.map(async ({ name, exited }, i) => {
      await exited;
      throw new Error(`${name} did not start:\n${programs[i]!.output}`);
    });
    await Promise.race([untilReady(url), ...failed]);
    return { url, programs, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Starts one process for each service. `variables` must hold `AMQP_URL` and `REDIS_URL`. */
export function startServices({ variables, replicas = {}, onOutput }: ServicesOptions): Promise<Services> {
  const apps = backServices.flatMap((service) => Array<AppName>(replicas[service] ?? 1).fill(service));
  return whenReady((['gateway', ...apps] as const).map((app) => startApp(app, variables, onOutput)));
}

/** Starts the five services as one process. */
export function startStandalone({ variables, onOutput }: ServicesOptions): Promise<Services> {
  return whenReady([startApp('standalone', variables, onOutput)]);
}
