import { mkdirSync } from 'node:fs';
import { freePort, onPath } from './machine';
import { Program } from './process';

/** Acknowledged writes are on disk, and only cache keys are ever evicted. The compose file says the same. */
export const REDIS_SETTINGS = ['--appendonly', 'yes', '--appendfsync', 'always', '--maxmemory-policy', 'volatile-lfu'];

export function findRedis(): string | undefined {
  return onPath('redis-server') ?? onPath('valkey-server');
}

/** A Redis of our own, on loopback. It can be stopped and started again at the same address, with its data. */
export class PrivateRedis {
  program: Program | undefined;

  private constructor(
    private readonly folder: string,
    private readonly port: number,
  ) {}

  static async start(folder: string): Promise<PrivateRedis> {
    const redis = new PrivateRedis(folder, await freePort());
    await redis.start();
    return redis;
  }

  get url(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  async start(): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    const address = ['--bind', '127.0.0.1', '--port', String(this.port)];
    const command = [findRedis() ?? 'redis-server', ...address, '--dir', this.folder, '--save', '', ...REDIS_SETTINGS];
    this.program = new Program('Redis', command);
    await this.program.printed(/Ready to accept connections/);
  }

  async stop(): Promise<void> {
    await this.program?.stop();
  }
}
