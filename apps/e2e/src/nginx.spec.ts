import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { gameRoutes, WordmillClient } from '@wordmill/contracts';
import { freePort, onPath, Program } from '@wordmill/stack';
import { Api, eventually, type System } from './harness';
import { inBrowser, PHONE } from './harness/browser';

const KEY = 'open-sesame';
const variables = { WORDMILL_API_KEY: KEY, WORDMILL_TRUST_PROXY: '127.0.0.1' };
const executable = onPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);

/** Starts nginx with the block that the manual gives, pointed at this Wordmill. */
function startNginx(system: System, port: number) {
  const block = /```nginx\n([^`]+)```/.exec(readFileSync('docs/operations.md', 'utf8'))![1]!;
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path nginx-${use};`);
  const file = join(system.dataFolder, 'nginx.conf');
  writeFileSync(
    file,
    `user ${userInfo().username}; daemon off; pid nginx.pid; events {}
    http {
      access_log off; ${scratch.join(' ')}
      server { listen 127.0.0.1:${port}; ${block.replace('http://127.0.0.1:3000', system.url)} }
    }`,
  );
  return new Program('nginx', [executable!, '-p', system.dataFolder, '-c', file, '-e', 'stderr']);
}

if (!executable) {
  process.stderr.write('\nSKIPPED: the tests behind a proxy need nginx (Debian: apt-get install nginx-light).\n');
  it.skip('works behind nginx', () => expect(executable).toBeDefined());
} else {
  inBrowser(
    'behind nginx, under a sub-path',
    (system, visitors) => {
      let nginx: Program;
      let api: Api;

      beforeAll(async () => {
        const port = await freePort();
        nginx = startNginx(system, port);
        api = new Api(`http://127.0.0.1:${port}/words`, KEY);
        await eventually(async () => expect((await api.get('/readyz')).status).toBe(200));
      });
      afterAll(() => nginx.kill());

      it("takes a book beyond nginx's own limit, under a name that needs escaping", async () => {
        const name = 'Crème brûlée? 100% #1';
        expect(await api.addBook(name, 'sweet '.repeat(500_000))).toMatchObject({ name, stats: { words: 500_000 } });
      });

      it('keeps the metrics from the public', async () => {
        expect((await fetch(`${api.url}/metrics`)).status).toBe(404);
      });

      it('passes each event on as it happens', async () => {
        const { game, seats } = (await api.post('/v1/games', { kind: 'shuffle' })).body;
        const bearer = seats[0].token;
        const statuses: string[] = [];
        for await (const { data } of new WordmillClient(api.url).events(gameRoutes.events, {
          params: { id: game.id },
          bearer,
        })) {
          if (statuses.push((data as any).game.status) === 2) break;
          await api.post(`/v1/games/${game.id}/moves`, { type: 'resign' }, { bearer });
        }
        expect(statuses).toEqual(['playing', 'over']);
      });

      it('serves the web app, whose invite lets a guest in without the key', async () => {
        const host = await visitors.open(api.url);
        await host.getByLabel('API key').fill(KEY);
        await host.keyboard.press('Enter');
        const buffer = Buffer.from('The horn sounded at dawn.');
        await host.locator('input[type=file]').setInputFiles({ name: 'tale.txt', mimeType: 'text/plain', buffer });
        await host.getByRole('link', { name: 'Open it' }).waitFor();

        await host.goto(new URL('#/play?kind=shuffle&books=tale.txt', host.url()).href);
        await host.getByLabel('Nickname of player 1').fill('North');
        await host.getByLabel('Player 2', { exact: true }).selectOption('invited');
        await host.getByRole('button', { name: 'Start Word Shuffle' }).click();
        const invitation = await host.getByLabel('Invitation for player 2').inputValue();
        expect(invitation).toContain('/words/#/games/');

        const guest = await visitors.open(invitation, PHONE);
        await guest.getByLabel('Your nickname').fill('South');
        await guest.getByRole('button', { name: 'Join the game' }).tap();
        await host.getByRole('button', { name: 'Reveal', exact: true }).click();
        await eventually(async () => expect(await guest.title()).toContain('Your turn'));
      });
    },
    { variables },
  );
}
