import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { canTestS3, findRedis, freePort, PrivateRedis, PrivateS3, startApp } from '@wordmill/stack';
import { createClient } from 'redis';
import { eventually, hasServers, inMode, System } from './harness';
import { expectAccessible, inBrowser, PHONE } from './harness/browser';
import { wordmill } from './harness/command';
import { furnish, portrait } from './keeping/household';

const scratch = mkdtempSync(join(tmpdir(), 'wordmill-hosting-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function doctor(variables: Record<string, string | undefined>) {
  const { status, stdout } = await wordmill(['doctor', '--json'], {
    variables: { WORDMILL_DATA: join(scratch, 'doctor'), ...variables },
  });
  return { status, ...Object.fromEntries(JSON.parse(stdout).checks.map((one) => [one.check, one])) };
}

const verdict = (status: string, detail: string, advice = '') => ({
  status,
  detail: expect.stringContaining(detail),
  ...(advice && { advice: expect.stringContaining(advice) }),
});

inMode('one process', 'a host', (system) => {
  it('makes no named key while the server is open to all', async () => {
    expect((await system.post('/v1/keys', { name: 'Early', role: 'writer' })).body.code).toBe('no-api-key');
  });

  it('is told by the doctor that all is well, but for a misspelt setting and an address that no phone can open', async () => {
    const { AMQP_URL } = process.env;
    expect(
      await doctor({ ...system.variables, AMQP_URL, WORDMILL_PUBLIC_URL: system.url, WORDMILL_API_KEYS: 'x' }),
    ).toMatchObject({
      status: 0,
      settings: verdict('warning', 'Nothing reads WORDMILL_API_KEYS.'),
      broker: { status: AMQP_URL ? 'ok' : 'skipped' },
      store: { status: 'ok' },
      blobs: { status: 'ok' },
      space: { detail: expect.stringMatching(/^[\d.]+ GiB are free/) },
      address: verdict('warning', 'no phone can open it'),
    });
  });

  it('is told by the doctor what fails, and what to do about each', async () => {
    const nobody = `127.0.0.1:${await freePort()}`;
    expect(
      await doctor({
        WORDMILL_PART_BYTES: 'many',
        AMQP_URL: `amqp://${nobody}`,
        S3_URL: `http://key:hush@${nobody}/books`,
        WORDMILL_PUBLIC_URL: `http://${nobody}`,
      }),
    ).toMatchObject({
      status: 2,
      settings: verdict('failed', 'WORDMILL_PART_BYTES'),
      broker: verdict('failed', 'ECONNREFUSED', 'AMQP_URL'),
      blobs: verdict('failed', 'ECONNREFUSED', 'S3_URL'),
      address: verdict('failed', 'ECONNREFUSED', 'firewall'),
    });
  });

  (canTestS3() ? it : it.skip)(
    'moves a library to S3 and back whole, and cannot start it in the wrong place',
    async () => {
      const s3 = await PrivateS3.start(join(scratch, 's3'));
      const move = (S3_URL: string, to: string) =>
        wordmill(['move-books', '--to', to, '--data', system.dataFolder], { variables: { S3_URL } });
      const refusalWith = async (S3_URL: string) => {
        const program = startApp('standalone', { ...system.variables, S3_URL });
        expect(await program.exited).toBe(1);
        return (await program.printed(/wordmill: .*\n/))[0];
      };
      const files = () =>
        readdirSync(join(system.dataFolder, 'blobs'), { recursive: true }).filter((name) => name.length > 64);
      try {
        await system.get('/v1/books/english?wait=60');
        const seats = await furnish(system);
        const before = await portrait(system, seats);
        expect((await move('', s3.url)).stderr).toContain('Another Wordmill is using');
        await system.services.stop();
        expect(await refusalWith(s3.url)).toContain('wordmill move-books');
        expect((await move('', 'folder')).stderr).toContain('in that place already');

        expect((await move('', s3.url)).stdout).toContain('Now start Wordmill with S3_URL');
        expect(files()).toEqual([]);
        await system.restart({ variables: { S3_URL: s3.url } });
        expect(await portrait(system, seats)).toEqual(before);

        await system.services.stop();
        expect(await refusalWith('')).toContain('wordmill move-books');
        expect((await move(s3.url, 'folder')).stdout).toContain('Now start Wordmill without S3_URL');
        await system.restart({ variables: { S3_URL: '' } });
        expect(await portrait(system, seats)).toEqual(before);
        expect((await system.get('/v1/dictionary/mill')).body.valid).toBe(true);
      } finally {
        await s3.stop();
      }
    },
  );
});

describe('a gateway', () => {
  const variables = {
    PORT: '0',
    WORDMILL_LINE_PORT: 'off',
    WORDMILL_API_KEY: '',
    WORDMILL_DATA: join(scratch, 'alone'),
  };

  it('in a container names the address where it is published, and wants a key if that is beyond loopback', async () => {
    const open = startApp('standalone', { ...variables, WORDMILL_PUBLISHED_AT: '0.0.0.0:8080' });
    await open.printed(/Publishing on 0\.0\.0\.0 would let anyone on the network in/);
    expect(await open.exited).toBe(1);
    const closed = startApp('standalone', { ...variables, WORDMILL_PUBLISHED_AT: '127.0.0.1:8080' });
    const [line] = await closed.printed(/Wordmill is at .*\n/).finally(() => closed.kill());
    expect(line).toBe('Wordmill is at http://127.0.0.1:8080\n');
  });

  it('is not ready while S3 is away, and says so in its log; it tells its public address', async () => {
    const [S3_URL, WORDMILL_PUBLIC_URL] = [
      `http://key:hush@127.0.0.1:${await freePort()}/books`,
      'https://words.example/mill/',
    ];
    const PORT = String(await freePort());
    const program = startApp('standalone', { ...variables, PORT, S3_URL, WORDMILL_PUBLIC_URL });
    try {
      await program.printed(/Wordmill is at https:\/\/words\.example\/mill\n/);
      const ask = async (path: string) => (await fetch(`http://127.0.0.1:${PORT}${path}`)).json();
      expect(await ask('/readyz')).toMatchObject({ status: 503, away: ['blob store'] });
      expect(await ask('/healthz')).toMatchObject({ publicUrl: 'https://words.example/mill' });
      expect(program.output).toContain('The blob store at S3_URL failed (ECONNREFUSED)');
    } finally {
      await program.kill();
    }
  });
});

if (hasServers && findRedis()) {
  const [KEY, variables] = ['the-key-of-the-host', {} as Record<string, string>];
  describe('with a Redis of its own', () => {
    let redis: PrivateRedis;
    beforeAll(async () => {
      redis = await PrivateRedis.start(join(scratch, 'redis'));
      variables['REDIS_URL'] = redis.url;
    });
    afterAll(() => redis.stop());
    variables['WORDMILL_API_KEY'] = KEY;

    inBrowser(
      "the host's pages",
      (system: System, visitors) => {
        async function admitted(address: string) {
          const page = await visitors.open(address, PHONE);
          await page.getByLabel(/key/i).fill(KEY);
          await page.keyboard.press('Enter');
          return page;
        }

        it('make a key, show it once, and withdraw it', async () => {
          const page = await admitted('#/keys');
          await page.getByLabel('Whose key').fill('Year <9>');
          await page.getByRole('button', { name: 'Make a key' }).click();
          const bearer = await page.getByLabel('The key of Year <9>', { exact: true }).inputValue();
          expect((await system.delete('/v1/books/any', { bearer })).body.code).toBe('forbidden-role');
          await page.getByRole('button', { name: 'Withdraw the key of Year <9>' }).waitFor();
          await expectAccessible(page);
          await page.getByRole('button', { name: 'Withdraw the key of Year <9>' }).click();
          await page.getByRole('button', { name: 'Withdraw', exact: true }).click();
          await page.getByText('No keys yet').waitFor();
          expect((await system.get('/v1/books', { bearer })).status).toBe(401);
        });

        it('show a banner when Redis is full, beside a metric and a line in the log', async () => {
          const client = await createClient({ url: redis.url }).connect();
          await client.configSet('maxmemory', '1').finally(() => client.destroy());
          expect((await system.put('/v1/books/late', 'No room.')).body.code).toBe('storage-full');
          await eventually(async () => {
            expect((await system.get('/metrics')).body).toMatch(/^wordmill_storage_full\{.*part="store".*\} 1$/m);
          });
          expect(system.log).toContain('Redis has reached its memory limit. Writes are refused');
          await (await admitted('#/')).getByText('The server’s storage is full').waitFor();
        });
      },
      { mode: 'distributed', variables },
    );
  });
}
