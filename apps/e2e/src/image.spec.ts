import { execSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, Program, untilReady } from '@wordmill/stack';
import { Api, eventually, hasServers } from './harness';
import { dockerfile, ours, services, withDefaults } from './harness/compose-file';

/** Lays out what the image's last stage copies, with the dependencies installed by the Dockerfile's own command. */
function layOutImage(app: string, stage: string) {
  for (const file of ['package.json', 'package-lock.json', '.npmrc']) cpSync(file, join(stage, file));
  execSync(`${/^RUN (npm ci --omit=dev.*)$/m.exec(dockerfile)![1]} --prefer-offline`, { cwd: stage, stdio: 'pipe' });
  for (const [, from, paths] of dockerfile
    .split(/^FROM /m)
    .at(-1)!
    .matchAll(/^COPY (?:--from=(\w+) |--chown=\S+ )?(.*)$/gm)) {
    for (const path of paths!.split(' ').slice(0, -1)) {
      const name = path.replace('/app/', '');
      if (from === 'dependencies') renameSync(join(stage, name), join(app, name));
      else cpSync(name, join(app, name), { recursive: true });
    }
  }
}

(hasServers ? describe : describe.skip)("the compose file's commands and settings, run from the image's files", () => {
  const KEY = randomUUID();
  const programs: Program[] = [];
  const environments: Record<string, string>[] = [];
  let folder: string, api: Api;

  /** A service's settings. What Docker would give a container for itself (hosts, ports, mounts) is swapped for ours. */
  async function environmentOf(name: string, namespace: string) {
    const { AMQP_URL, REDIS_URL, PATH } = process.env;
    const local = { 'amqp://rabbitmq:5672': AMQP_URL, 'redis://redis:6379': REDIS_URL };
    for (const volume of services[name].volumes) {
      const mount = /:(\/\w+)(:ro,z)?$/.exec(volume)![1]!;
      local[mount] = join(folder, mount);
    }
    const environment = { PATH: PATH!, WORDMILL_NAMESPACE: namespace };
    for (const [setting, written] of Object.entries<string>(services[name].environment)) {
      // What is passed through is unset, but for the key.
      const value = setting === 'WORDMILL_API_KEY' ? KEY : setting === 'S3_URL' ? '' : withDefaults(written);
      environment[setting] = setting.endsWith('PORT') ? String(await freePort()) : (local[value] ?? value);
    }
    return environment;
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'wordmill-image-'));
    layOutImage(join(folder, 'app'), join(folder, 'stage'));
    mkdirSync(join(folder, 'books'));
    writeFileSync(join(folder, 'books', 'text1.txt'), 'Hello from the folder.');
    const namespace = `test-${randomUUID()}`;
    for (const name of [...ours, 'analysis-worker']) {
      const env = await environmentOf(name, namespace);
      environments.push(env);
      programs.push(new Program(name, services[name].command, { cwd: join(folder, 'app'), env }));
    }
    api = new Api(`http://127.0.0.1:${environments[0]!['PORT']}`, KEY);
    await untilReady(api.url);
  }, 300_000);

  afterAll(async () => {
    await Promise.all(programs.map((program) => program.kill()));
    rmSync(folder, { recursive: true, force: true });
  });

  const isHealthy = (i: number) => {
    const [, command, ...args] = services[programs[i]!.name].healthcheck.test;
    return spawnSync(command, args, { env: environments[i] }).status === 0;
  };

  it('passes every health check', async () => {
    for (const i of programs.keys()) await eventually(() => expect(isHealthy(i)).toBe(true));
  });

  it('analyses a book, loads the mounted ones, serves its pages, and wants the key that was passed through', async () => {
    expect((await api.addBook('page.html', '<html><body><p>Two</p><p>words</p></body></html>')).stats.words).toBe(2);
    await eventually(async () => expect((await api.get('/v1/dictionary/hello?books=text1.txt')).body.valid).toBe(true));
    for (const page of ['/', '/docs/viewer.js']) expect((await api.get(page)).status).toBe(200);
    expect((await api.get('/v1/books', { bearer: null })).status).toBe(401);
  });

  it('stops cleanly on SIGTERM, and is then not healthy', async () => {
    expect(await Promise.all(programs.map((program) => program.stop()))).toEqual(programs.map(() => 0));
    expect(isHealthy(0)).toBe(false);
  });
});
