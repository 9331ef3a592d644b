import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import { builtFile } from '@wordmill/runtime';

export interface CommandOptions {
  readonly input?: string | Uint8Array;
  readonly variables?: Record<string, string | undefined>;
  readonly cwd?: string;
}

/** Runs the built `wordmill` to its end. It sees none of the servers of the test run unless `variables` name them. */
export async function wordmill(args: readonly string[], { input = '', variables, cwd }: CommandOptions = {}) {
  const unset = { AMQP_URL: '', REDIS_URL: '', S3_URL: '', NODE_EXTRA_CA_CERTS: '' };
  const env = { ...process.env, ...unset, NO_COLOR: '1', ...variables };
  const child = spawn(process.execPath, [builtFile('apps', 'cli', 'main.js'), ...args], { env, cwd });
  // A command may end without reading its input.
  child.stdin.on('error', () => undefined).end(input);
  const [bytes, stderr, [status]] = await Promise.all([buffer(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { status: status as number | null, stdout: bytes.toString(), bytes, stderr };
}
