import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addressOf, findRabbit, findRedis, Program } from '@wordmill/stack';
import { Api, eventually } from './harness';

/** Every live process: its id, its parent's, and its command. */
function processes() {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n');
  return lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state!.startsWith('Z'))
    .map(([pid, parent, , ...command]) => ({ pid: Number(pid), parent: Number(parent), command: command.join(' ') }));
}

function descendantsOf(root: number, all = processes()): ReturnType<typeof processes> {
  return all.filter(({ parent }) => parent === root).flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

(findRabbit() && findRedis() ? it : it.skip)(
  'the stack runs its own servers and the workers asked for, and Ctrl-C leaves nothing running',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'wordmill-'));
    const env = {
      ...process.env,
      AMQP_URL: '',
      REDIS_URL: '',
      PORT: '0',
      WORDMILL_LINE_PORT: 'off',
      WORDMILL_DATA: folder,
    };
    const stack = new Program('stack', [process.execPath, '--import', 'tsx', 'tools/stack/main.ts', '--workers', '2'], {
      env,
    });
    try {
      await stack.printed(/Every service is ready/, 240_000);
      expect((await new Api(await addressOf(stack)).addBook('a', 'Call me tomorrow.')).stats.words).toBe(3);
      const started = descendantsOf(stack.pid!);
      expect(started.filter(({ command }) => command.includes('analysis-worker'))).toHaveLength(2);

      stack.signal('SIGINT');
      expect(await stack.exited).toBe(0);
      await eventually(() =>
        expect(processes().filter(({ pid }) => started.some((one) => one.pid === pid))).toEqual([]),
      );
    } finally {
      await stack.stop();
      rmSync(folder, { recursive: true, force: true });
    }
  },
  300_000,
);
