import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, onPath } from './machine';
import { Program } from './process';

const MISSING = 'SeaweedFS (`weed`) not found. Install it (conda-forge or Homebrew: seaweedfs).';
const PARTS = ['master', 'volume', 'filer', 's3'];
const PORT_FLAGS = PARTS.flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

/** How SeaweedFS is run: S3 and nothing more, its other servers on loopback. The compose file says the same. */
export const S3_SETTINGS = [
  'server',
  '-ip=127.0.0.1',
  '-ip.bind=127.0.0.1',
  '-master.peers=none',
  '-master.telemetry=false',
  '-master.volumeSizeLimitMB=1024',
  '-volume.max=0',
  '-volume.preStopSeconds=0',
  '-s3',
  '-s3.iam=false',
  '-s3.port.iceberg=0',
];

/** Whether the tests that need an S3 server should run. In CI they must, and fail without one. */
export function canTestS3(): boolean {
  if (onPath('weed') || process.env['CI'] === 'true') return true;
  process.stderr.write(`\n*** SKIPPED: the tests of S3. ***\n${MISSING}\n`);
  return false;
}

/** An S3 server of our own, on loopback, with a secret made for it. */
export class PrivateS3 {
  private constructor(
    readonly program: Program,
    private readonly ports: ReadonlyMap<string, number>,
    /** The value for `S3_URL`. */
    readonly url: string,
  ) {}

  static async start(folder: string): Promise<PrivateS3> {
    const weed = onPath('weed');
    if (!weed) throw new Error(MISSING);
    mkdirSync(folder, { recursive: true });
    const ports = new Map<string, number>();
    for (const flag of PORT_FLAGS) ports.set(flag, await freePort());
    const places = [
      `-dir=${folder}`,
      ...['filer', 's3'].map((part) => `-${part}.localSocket=${join(folder, `${part}.sock`)}`),
      ...[...ports].map(([flag, port]) => `${flag}=${port}`),
    ];
    const secret = randomUUID();
    const env = {
      AWS_ACCESS_KEY_ID: 'wordmill',
      AWS_SECRET_ACCESS_KEY: secret,
      HOME: folder,
      // By default it makes seven volumes at a time, and a new server waits 15 s before the second.
      WEED_MASTER_VOLUME_GROWTH_COPY_1: '1',
    };
    const program = new Program('SeaweedFS', [weed, ...S3_SETTINGS, ...places], { env, cwd: folder });
    const host = `127.0.0.1:${ports.get('-s3.port')!}`;
    await program.printed(/Start Seaweed S3 API Server/);
    while (program.isRunning && !(await fetch(`http://${host}/healthz`).then(Boolean, () => false))) await sleep(50);
    return new PrivateS3(program, ports, `http://wordmill:${secret}@${host}/wordmill`);
  }

  /** Kills it, and removes the sockets that it insists on having in /tmp. */
  async stop(): Promise<void> {
    await this.program.kill();
    for (const part of PARTS) {
      rmSync(`/tmp/seaweedfs-${part}-grpc-${this.ports.get(`-${part}.port.grpc`)!}.sock`, { force: true });
    }
  }
}
