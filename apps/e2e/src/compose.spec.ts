import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onPath, REDIS_SETTINGS, S3_SETTINGS } from '@wordmill/stack';
import { parse } from 'yaml';
import { dockerfile, networks, ours, services, withDefaults } from './harness/compose-file';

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
