import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, onPath, Program, REDIS_SETTINGS, S3_SETTINGS, untilReady } from '@wordmill/stack';
import { parse } from 'yaml';
import { Api, eventually, hasServers } from './harness';

const { services, networks } = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true });
const dockerfile = readFileSync('Dockerfile', 'utf8');
const ours = Object.keys(services).filter((name) => services[name].build);
const withDefaults = (written: string) => written.replace(/\$\{\w+:-([^${}]*)\}/g, '$1');

describe('the compose file', () => {
  const itWithCompose = onPath('docker-compose') || process.env['CI'] === 'true' ? it : it.skip;
  const resolved = (variables: Record<string, string>) => {
    const options = { encoding: 'utf8', env: { PATH: process.env['PATH'], ...variables } } as const;
    return parse(execFileSync('docker-compose', ['--profile', 's3', 'config'], options)).services;
  };

  itWithCompose('turns to S3 when it is given a secret, and has no secret of its own', () => {
    const [without, given] = [resolved({}), resolved({ S3_SECRET: 'hush' })];
    for (const name of ours) {
      expect(without[name].environment.S3_URL).toBe('');
      expect(given[name].environment.S3_URL).toBe('http://wordmill:hush@s3:8333/wordmill');
    }
    expect([without, given].map(({ s3 }) => s3.environment.AWS_SECRET_ACCESS_KEY)).toEqual(['', 'hush']);
  });

  itWithCompose('can be published to a network and on other ports, and tells the gateway where', () => {
    const { gateway } = resolved({ WORDMILL_PUBLISH: '0.0.0.0', PORT: '8080', WORDMILL_PUBLISH_LINE_PORT: '6060' });
    expect(gateway.ports).toMatchObject([
      { host_ip: '0.0.0.0', published: '8080', target: 3000 },
      { host_ip: '127.0.0.1', published: '6060', target: 5050 },
    ]);
    expect(gateway.environment).toMatchObject({ WORDMILL_PUBLISHED_AT: '0.0.0.0:8080', WORDMILL_OPEN: '' });
  });

  itWithCompose('has the file system write through whatever S3 stores', () => {
    const folder = mkdtempSync(join(tmpdir(), 'wordmill-s3-'));
    const [shell, flag, script, volume] = services.s3.entrypoint.map((word) => word.replaceAll('$$', '$'));
    const env = { PATH: process.env['PATH'], AWS_SECRET_ACCESS_KEY: 'hush' };
    // In place of the server, something that writes a file, shows its marks, and ends the flushing if that began.
    const writer = script.replace('exec weed "$@"', 'touch "$0/file"; lsattr "$0/file"; kill $! 2>/dev/null');
    const { stdout, stderr } = spawnSync(shell, [flag, writer, folder], { env, encoding: 'utf8' });
    rmSync(folder, { recursive: true });
    expect(services.s3.command).toContain(`-dir=${volume}`);
    expect(stdout + stderr).toMatch(/^--S|flushed every second/m);
  });

  it('pins RabbitMQ to a minor release, and lets the image alone be reached but never be open', () => {
    expect(services.rabbitmq.image).toMatch(/^rabbitmq:\d+\.\d+-/);
    expect(dockerfile).toMatch(/^ENV .*HOST=0\.0\.0\.0/m);
    expect(dockerfile).not.toMatch(/^ENV .*WORDMILL_OPEN/m);
  });

  it('runs S3 as the tests do, but never without a secret', () => {
    expect(services.s3.command).toEqual(expect.arrayContaining(S3_SETTINGS));
    const [shell, ...args] = services.s3.entrypoint.map((word) => word.replaceAll('$$', '$'));
    const { status, stderr } = spawnSync(shell, [...args, 'version'], { env: { PATH: process.env['PATH'] } });
    expect([status === 0, String(stderr)]).toEqual([false, expect.stringContaining('set S3_SECRET')]);
  });

  itWithCompose('is valid for Docker Compose', () => {
    const config = execFileSync('docker-compose', ['--profile', '*', 'config', '--services'], { encoding: 'utf8' });
    expect(config.trim().split('\n').sort()).toEqual(Object.keys(services).sort());
  });

  it("publishes the gateway's ports alone, on loopback, and keeps the rest on a closed network", () => {
    const { gateway, ...others } = services;
    expect(gateway.ports.map(withDefaults)).toEqual(['127.0.0.1:3000:3000', '127.0.0.1:5050:5050']);
    for (const service of Object.values<any>(others)) {
      expect([service.ports, service.container_name]).toEqual([undefined, undefined]);
      expect(service.networks.map((name) => networks[name].internal)).toEqual([true]);
    }
  });

  it('runs Redis as the tests do, and nothing of ours as root', () => {
    expect(services.redis.command).toEqual(['redis-server', ...REDIS_SETTINGS]);
    expect(dockerfile.split(/^FROM /m).at(-1)).toMatch(/^USER node$/m);
  });
});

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

function runFromImage() {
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
}

if (hasServers) describe("the compose file's commands and settings, run from the image's files", runFromImage);
