import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  freePort,
  type Services,
  type ServicesOptions,
  startServices,
  startStandalone,
  type Variables,
} from '@wordmill/stack';
import { Api } from './api';

export type Mode = 'one process' | 'distributed';

export interface SystemOptions {
  readonly variables?: Variables;
  readonly replicas?: ServicesOptions['replicas'];
}

/** A running Wordmill with ports, a data folder and a namespace of its own. It is also its own HTTP client. */
export class System extends Api {
  /** The variables that its processes run with. */
  variables: Variables = {};
  services!: Services;

  constructor(
    readonly mode: Mode,
    private readonly options: SystemOptions = {},
  ) {
    super('', options.variables?.['WORDMILL_API_KEY']);
  }

  get linePort() {
    return Number(this.variables['WORDMILL_LINE_PORT']);
  }

  get dataFolder() {
    return this.variables['WORDMILL_DATA']!;
  }

  /** What its processes have printed. */
  get log() {
    return this.services.programs.map(({ output }) => output).join('');
  }

  async start() {
    this.variables = {
      HOST: '127.0.0.1',
      PORT: String(await freePort()),
      WORDMILL_LINE_PORT: String(await freePort()),
      WORDMILL_DATA: mkdtempSync(join(tmpdir(), 'wordmill-')),
      WORDMILL_NAMESPACE: `test-${randomUUID()}`,
      WORDMILL_API_KEY: '',
      // Reading a company's certificates can triple the time that Node takes to start.
      NODE_EXTRA_CA_CERTS: '',
      ...this.options.variables,
    };
    await this.launch();
    return this;
  }

  /** Ends every process, by SIGKILL unless `gently`, and starts them again on the same data and address. */
  async restart({ gently = false, variables = {} }: { gently?: boolean; variables?: Variables } = {}) {
    await (gently ? this.services.stop() : this.kill());
    this.variables = { ...this.variables, ...variables };
    await this.launch();
  }

  async stop() {
    await this.kill();
    rmSync(this.dataFolder, { recursive: true, force: true });
  }

  private async kill() {
    await Promise.all((this.services as Services | undefined)?.programs.map((program) => program.kill()) ?? []);
  }

  private async launch() {
    const start = this.mode === 'distributed' ? startServices : startStandalone;
    this.services = await start({ variables: this.variables, replicas: this.options.replicas });
    this.url = this.services.url;
  }
}
