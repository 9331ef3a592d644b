import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { eventually } from './harness';
import { expectAccessible, inBrowser, PHONE } from './harness/browser';
import {
  button,
  confirm,
  hasTitle,
  layTable,
  MARKUP,
  rackOf,
  scanQrCode,
  SEED,
  sees,
  square,
  TALE,
  typeAt,
} from './harness/game-pages';

const KEY = 'a-key-for-this-library';

/** Serves Wordmill under `/words/`, and holds each answer back until it is whole, so no event ever gets through. */
async function bufferingProxy(upstream: string) {
  const proxy = createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    if (!url.startsWith('/words/')) {
      outgoing.writeHead(404).end();
      return;
    }
    const forwarded = request(upstream + url.slice('/words'.length), { method, headers }, (answer) => {
      const chunks: Buffer[] = [];
      answer.on('data', (chunk: Buffer) => chunks.push(chunk));
      answer.on('end', () => outgoing.writeHead(answer.statusCode!, answer.headers).end(Buffer.concat(chunks)));
    });
    forwarded.on('error', () => outgoing.destroy());
    outgoing.on('close', () => forwarded.destroy());
    incoming.pipe(forwarded);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/words/`, close: () => proxy.close() };
}

inBrowser(
  'playing together, on a server with an API key',
  (system, visitors) => {
    beforeAll(() => system.addBook('tale.txt', TALE));

    it('lets a guest in by link, and goes on through a lost connection and a restart', async () => {
      visitors.tolerate(/net::ERR_|status of 503/);
      const host = await visitors.open('#/play?books=tale.txt');
      await host.getByLabel('API key').fill(KEY);
      await button(host, 'Unlock').click();
      await host.getByLabel('Nickname of player 1').fill('North');
      await host.getByLabel('Player 2', { exact: true }).selectOption('invited');
      await host.getByRole('radio', { name: "Only the book's words" }).check();
      await host.getByText('More options').click();
      await host.getByLabel('Seed').fill(SEED);
      await button(host, 'Start Book Scrabble').click();
      const invitation = await host.getByLabel('Invitation for player 2').inputValue();

      const guest = await visitors.open(`${invitation}.`, PHONE);
      await sees(guest, 'You will play with North.');
      await expectAccessible(guest);
      await guest.getByLabel('Your nickname').fill(MARKUP);
      await button(guest, 'Join the game').tap();
      await hasTitle(guest, 'North’s turn');
      expect(guest.url()).not.toContain('invite');
      await hasTitle(host, '● Your turn');
      await sees(host, MARKUP);

      await guest.context().setOffline(true);
      await sees(guest, 'No connection.');
      await typeAt(host, 'F8', 'horn\n');
      await hasTitle(host, `${MARKUP}’s turn`);
      expect(await square(guest, 'F8').getAttribute('aria-label')).toBe('F8');
      await guest.context().setOffline(false);
      await sees(guest, 'North played HORN for 14.');
      expect(await guest.getByText('No connection.').count()).toBe(0);

      await typeAt(guest, 'H6', 'fam', 'down');
      await system.restart();
      await button(guest, 'Play 9').tap();
      await sees(host, `${MARKUP} played FARM for 9.`);
      await sees(guest, 'Nobody on the farm had slept.');
      expect(await host.locator('main img').count()).toBe(0);

      await guest.goto(invitation);
      await eventually(async () =>
        expect([guest.url().includes('invite'), (await rackOf(guest)).length]).toEqual([false, 7]),
      );
      const latecomer = await visitors.open(invitation);
      await button(latecomer, 'Watch the game').click();
      await square(latecomer, 'H6, F').waitFor();
      expect(await rackOf(latecomer)).toBe('');

      await button(host, 'More').click();
      await button(host, 'Let someone watch').click();
      expect(await host.getByLabel('Link for spectators').inputValue()).toMatch(/\?watch=watch_/);
      await button(host, 'Close').click();
      await button(host, 'More').click();
      await confirm(host, 'Resign');
      await button(guest, 'Rematch').tap();
      await hasTitle(guest, '● Your turn');
      for (const page of [host, latecomer]) {
        await button(page, 'Go to the rematch').click();
        await hasTitle(page, `${MARKUP}’s turn`);
      }
    });

    it('keeps up by polling under the sub-path of a proxy that holds events back', async () => {
      const proxy = await bufferingProxy(system.url);
      const table = await layTable(system, {});
      const page = await visitors.open(proxy.url + table.address(1), PHONE);
      await hasTitle(page, 'North’s turn');
      await table.move(0, { type: 'play', at: '8F', word: 'HORN' });
      await sees(page, 'The horn sounded at dawn.');
      await typeAt(page, 'H6', 'fam\n', 'down');
      await sees(page, 'South played FARM for 9.');
      await page.close();
      proxy.close();
    });

    it('makes a move once when its answer is lost on the way', async () => {
      visitors.tolerate(/net::ERR_/);
      const table = await layTable(system, { kind: 'shuffle' });
      const page = await visitors.open(table.address(0));
      await page.getByLabel('Your guess').fill('wrong');
      await page.route(
        '**/moves',
        async (route) => {
          const { authorization = '', 'idempotency-key': key = '' } = route.request().headers();
          await system.post(`/v1/games/${table.id}/moves`, route.request().postDataJSON(), {
            headers: { authorization, 'idempotency-key': key },
          });
          await route.abort();
        },
        { times: 1 },
      );
      await Promise.all([page.waitForResponse('**/moves'), button(page, 'Guess').click()]);
      expect((await table.view(0)).guesses).toEqual(['wrong']);
    });

    it('asks for a move again when no try of it got through', async () => {
      visitors.tolerate(/net::ERR_/);
      const table = await layTable(system, {});
      const page = await visitors.open(table.address(0));
      await page.route('**/moves', (route) => route.abort());
      await typeAt(page, 'F8', 'horn\n');
      await sees(page, 'Your move got no answer. Try it again.');
      await page.unroute('**/moves');
      await button(page, 'Play 14').click();
      await sees(page, 'North played HORN for 14.');
    });

    it('says why a game cannot be opened', async () => {
      const table = await layTable(system, {});
      const page = await visitors.open(`#/games/${table.id}`);
      await page.getByRole('heading', { name: 'This link does not open the game' }).waitFor();
      await system.delete(`/v1/games/${table.id}`);
      await page.goto(table.address(0));
      await page.getByRole('heading', { name: 'No such game' }).waitFor();
    });

    it('asks an open tab for the key once that has changed, and invites to the public address once one is set', async () => {
      visitors.tolerate(/net::ERR_|status of 503/);
      const host = await visitors.open('#/play?books=tale.txt');
      await host.getByLabel('API key').fill(KEY);
      await button(host, 'Unlock').click();
      await sees(host, 'Which words count');
      const WORDMILL_PUBLIC_URL = 'https://words.example.org/mill';
      await system.restart({ variables: { WORDMILL_API_KEY: `new-${KEY}`, WORDMILL_PUBLIC_URL } });
      await button(host, 'Start Book Scrabble').click();
      await host.getByLabel('API key').fill(`new-${KEY}`);
      await button(host, 'Unlock').click();

      await host.getByLabel('Player 2', { exact: true }).selectOption('invited');
      await button(host, 'Start Book Scrabble').click();
      const field = host.getByLabel('Invitation for player 2');
      await eventually(async () => expect(await field.inputValue()).toContain(`${WORDMILL_PUBLIC_URL}/#/games/`));
      expect(await scanQrCode(host)).toBe(await field.inputValue());
    });
  },
  { variables: { WORDMILL_API_KEY: KEY } },
);
