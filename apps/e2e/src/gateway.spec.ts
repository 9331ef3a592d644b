import { request } from 'node:http';
import { allRoutes } from '@wordmill/contracts';
import { eventually, inBothModes, inMode, type System } from './harness';

const encoding = { message: 'abc', key: 1 };

/** `fetch` will not send a Host header of the caller's choosing. */
const statusAs = (system: System, host: string) =>
  new Promise((resolve, reject) => {
    request(`${system.url}/v1/books`, { headers: { host } }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });

inBothModes('the gateway', (system) => {
  it('serves every documented route', async () => {
    const { paths } = (await system.get('/openapi.json')).body;
    for (const { method, path } of allRoutes.values()) {
      expect(paths[path]).toHaveProperty(method.toLowerCase());
      const response = await fetch(system.url + path.replace(/\{\w+\}/g, 'x') + '?books=x', { method });
      const text = await response.text();
      expect([path, text.includes('unknown-route'), response.status === 500]).toEqual([path, false, false]);
    }
  });

  it('answers an unknown route and a malformed address with problems', async () => {
    const unknown = await system.get('/v1/nothing');
    expect(unknown.headers.get('content-type')).toContain('application/problem+json');
    expect(unknown.body).toMatchObject({ status: 404, code: 'unknown-route', title: 'Not Found' });
    expect((await system.get('/v1/dictionary/%E0%A4%A')).body).toMatchObject({
      status: 400,
      code: 'malformed-request',
    });
  });

  it.each(['application/x-www-form-urlencoded', 'text/plain', 'not a type'])('reads JSON sent as %s', async (type) => {
    const answer = await system.post('/v1/cipher/encode', `\uFEFF${JSON.stringify(encoding)}`, {
      headers: { 'content-type': type },
    });
    expect(answer.body).toEqual({ result: 'bcd' });
  });

  it.each([
    ['broken JSON', '{"message":', 400, 'not JSON'],
    ['bytes that are not UTF-8', Buffer.from('{"message":"é","key":1}', 'latin1'), 400, 'not UTF-8'],
    ['a missing field', '{"key":1}', 400, 'message: is required'],
    ['endless nesting', '['.repeat(100_000) + ']'.repeat(100_000), 400, 'levels deep'],
    ['a body over the limit', ' '.repeat(3_000_000), 413, 'limit of 1048576 bytes'],
  ])('names the cause of %s', async (_, body, status, cause) => {
    expect((await system.post('/v1/cipher/encode', body)).body).toMatchObject({
      status,
      detail: expect.stringContaining(cause),
    });
  });

  it("refuses other sites' pages, and names that are not its own", async () => {
    const from = async (headers) => (await system.post('/v1/cipher/encode', encoding, { headers })).status;
    expect(await from({ origin: 'https://elsewhere.example' })).toBe(403);
    expect(await from({ origin: 'null' })).toBe(403);
    expect(await from({ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image' })).toBe(403);
    expect(await from({ origin: system.url })).toBe(200);
    expect(await statusAs(system, 'rebound.example:3000')).toBe(403);
    for (const host of ['localhost:3000', '[::1]:3000', 'study.local']) expect(await statusAs(system, host)).toBe(200);
  });

  it('logs a request under its id on both sides of the bus', async () => {
    const { headers } = await system.post('/v1/cipher/encode', encoding, { headers: { 'x-request-id': 'follow-me' } });
    expect(headers.get('x-request-id')).toBe('follow-me');
    await eventually(() => {
      const lines = system.log.split('\n').filter((line) => line.includes('"follow-me"'));
      expect(lines.map((line) => JSON.parse(line).msg).sort()).toEqual(['answered', 'handled']);
    });
  });

  it('has the metrics of every service', async () => {
    await eventually(async () => {
      const { body } = await system.get('/metrics');
      expect(body).toMatch(/^wordmill_http_request_seconds_count\{.*route="\/v1\/cipher\/encode".*\} [1-9]/m);
      expect(body).toMatch(/^wordmill_job_queue_depth\{/m);
      for (const message of ['cipher.encode', 'dictionary-service.ping', 'game-service.ping', 'analysis-worker.ping']) {
        expect(body).toMatch(new RegExp(`^wordmill_message_seconds_count\\{.*message="${message}"`, 'm'));
      }
    });
  });

  if (system.mode === 'distributed') {
    it('names a service that is away, in /readyz and in a 503', async () => {
      await system.services.programs.find(({ name }) => name === 'cipher-service')!.stop();
      expect((await system.get('/readyz')).body).toMatchObject({ status: 503, away: ['cipher-service'] });
      const { status, headers } = await system.post('/v1/cipher/encode', encoding);
      expect([status, headers.get('retry-after')]).toEqual([503, '2']);
      expect((await system.get('/healthz')).status).toBe(200);
    });
  }
});

const [KEY, FRIEND] = ['a-long-secret-key', 'https://friend.example'];

inMode(
  'one process',
  'a guarded gateway',
  (system) => {
    it('wants the key on every route of the API but those of a game', async () => {
      for (const { method, path, access = 'key' } of allRoutes.values()) {
        const response = await fetch(system.url + path.replace(/\{\w+\}/g, 'x'), {
          method,
          headers: { authorization: `Bearer ${KEY}x` },
        });
        await response.body?.cancel();
        if (access === 'key') expect([path, response.status]).toEqual([path, 401]);
        if (access === 'game') expect([path, response.ok]).toEqual([path, false]);
        expect([path, access === 'public']).toEqual([path, !path.startsWith('/v1/')]);
      }
      expect((await system.get('/%761/books', { bearer: null })).status).not.toBe(200);
      expect((await system.post('/v1/cipher/encode', encoding)).status).toBe(200);
      expect(system.log).not.toContain(KEY);
    });

    it('lets a listed origin read answers, errors included, and no other', async () => {
      const refused = await system.post('/v1/cipher/encode', encoding, { bearer: null, headers: { origin: FRIEND } });
      expect([refused.status, refused.headers.get('access-control-allow-origin')]).toEqual([401, FRIEND]);
      const preflight = (origin: string) =>
        fetch(`${system.url}/v1/books/a`, {
          method: 'OPTIONS',
          headers: { origin, 'access-control-request-method': 'PUT' },
        });
      expect((await preflight(FRIEND)).headers.get('access-control-allow-origin')).toBe(FRIEND);
      expect((await preflight('https://elsewhere.example')).headers.get('access-control-allow-origin')).toBeNull();
    });

    it('slows a client that is over the rate, but not its health checks', async () => {
      const answers = await Promise.all(Array.from({ length: 201 }, () => system.post('/v1/cipher/encode', encoding)));
      const slowed = answers.find(({ status }) => status === 429)!;
      expect(slowed.body.detail).toContain('200 requests a minute');
      expect(Number(slowed.headers.get('retry-after'))).toBeGreaterThan(0);
      expect((await system.get('/readyz')).status).toBe(200);
    });
  },
  { variables: { WORDMILL_API_KEY: KEY, WORDMILL_CORS_ORIGINS: FRIEND, WORDMILL_RATE_LIMIT: '200' } },
);
