import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { builtFile } from '@wordmill/runtime';
import { type AppName, startApp } from '@wordmill/stack';
import { inMode } from './harness';
import { wordmill } from './harness/command';

inMode('one process', 'a start that cannot go on', (system) => {
  async function refusal(variables, app: AppName = 'standalone') {
    const elsewhere = { PORT: '0', WORDMILL_LINE_PORT: 'off', WORDMILL_DATA: join(system.dataFolder, 'other') };
    const program = startApp(app, { ...system.variables, ...elsewhere, WORDMILL_LOG_LEVEL: 'warn', ...variables });
    expect(await program.exited).toBe(1);
    const [line] = await program.printed(/^.*\n$/);
    return line;
  }

  it('names a bad setting', async () => {
    expect(await refusal({ PORT: 'eighty' })).toBe(
      'wordmill: Bad setting PORT: must be a whole number from 0 to 65535.\n',
    );
  });

  it('takes a flag of `wordmill serve` over its variable, and still reads the other variables', async () => {
    const variables = { PORT: 'eighty', WORDMILL_DATA: join(system.dataFolder, 'served') };
    const port = system.variables['PORT']!;
    const { status, stderr } = await wordmill(['serve', '--port', port, '--line-port', 'off'], { variables });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${port} is in use`)]);
    expect(existsSync(variables.WORDMILL_DATA)).toBe(true);
  });

  it('is tried as well when another program loads the built file', () => {
    const load = `require(${JSON.stringify(builtFile('apps', 'standalone', 'main.js'))})`;
    const { stderr } = spawnSync(process.execPath, ['-e', load], { env: { PORT: 'eighty' }, encoding: 'utf8' });
    expect(stderr).toContain('Bad setting PORT');
  });

  it('names a busy port', async () => {
    expect(await refusal({ PORT: system.variables['PORT'] })).toContain(`Port ${system.variables['PORT']} is in use`);
  });

  it('names a folder that cannot be written', async () => {
    expect(await refusal({ WORDMILL_DATA: join(system.dataFolder, 'store.db', 'inside') })).toContain(
      'Cannot write to',
    );
  });

  it('keeps a second instance away from the data of the first', async () => {
    expect(await refusal({ WORDMILL_DATA: system.dataFolder })).toContain(
      `Another Wordmill is using ${system.dataFolder}`,
    );
  });

  it('does not open to the network without a key, unless told that this is meant', async () => {
    expect(await refusal({ HOST: '0.0.0.0' })).toContain('Set WORDMILL_API_KEY, or WORDMILL_OPEN=true');
  });

  it('tells a service on its own what it lacks', async () => {
    expect(await refusal({ AMQP_URL: '', REDIS_URL: '' }, 'cipher-service')).toContain('needs AMQP_URL and REDIS_URL');
  });
});
