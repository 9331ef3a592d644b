import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expectAccessible, inBrowser, PHONE, settled } from './harness/browser';
import { button, copied, expectValue, link } from './harness/library-pages';

const KEY = 'open sesame';

/** Serves `target` under `/words/` and nothing elsewhere, as a reverse proxy would. */
async function proxyTo(target: string) {
  const server = createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    if (!url.startsWith('/words/')) return void outgoing.writeHead(502).end();
    const onward = request(target + url.slice('/words'.length), { method, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers));
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/words/`, close: () => server.close() };
}

async function unlock(page: Page, key: string) {
  await page.getByLabel('API key').fill(key);
  await button(page, 'Unlock').click();
}

inBrowser(
  'the web app, with an API key',
  (system, visitors) => {
    it('names an address that leads nowhere, and offers the way back', async () => {
      const page = await visitors.open('#/no/such/%E0page', PHONE);
      await page.getByRole('heading', { name: 'No such page' }).waitFor();
      await expectAccessible(page);
      await page.getByRole('link', { name: 'Go to the library' }).click();
      await page.getByRole('heading', { level: 1 }).waitFor();
      expect(await page.evaluate('isSecureContext')).toBe(false);
    });

    it('asks for the key once, and then works under a sub-path', async () => {
      const proxy = await proxyTo(system.url);
      try {
        const page = await visitors.open(proxy.url, PHONE);
        await page.getByLabel('API key').fill('open barley');
        await page.keyboard.press('Enter');
        await page.getByRole('alert').getByText('That is not this library’s key.').waitFor();
        await expectAccessible(page);
        await page.getByLabel('API key').fill(` ${KEY} `);
        await page.keyboard.press('Enter');

        await page.getByRole('button', { name: 'Open the sample book' }).click();
        await page.getByRole('rowheader').getByRole('link', { name: 'whale', exact: true }).waitFor();
        expect(page.url()).toMatch(/\/words\/#\/books\/Moby-Dick$/);

        await page.goto(`${page.url()}?chapters=1`);
        await page.reload();
        await page.getByRole('link', { name: 'Puzzle sheet' }).click();
        await page.frameLocator('iframe').getByText('Answer key').waitFor();
        await page.getByRole('button', { name: 'Forget the key' }).click();
        await page.getByRole('heading', { name: 'This library has a key' }).waitFor();

        await page.getByRole('link', { name: 'API reference' }).click();
        await page.getByText('Add or replace a book', { exact: true }).waitFor();
      } finally {
        proxy.close();
      }
    });

    it('opens a cipher puzzle for someone who has no key, and says when its link cannot leave this computer', async () => {
      const page = await visitors.open('#/cipher');
      await page.getByLabel('Plain message').fill('meet me');
      const warning = page.getByText('The link works on this computer only.');
      const guest = await visitors.open(await copied(page, 'Copy as a puzzle link'));
      expect(await warning.count()).toBe(0);
      await guest.getByRole('slider').fill('3');
      await expectValue(guest.getByLabel('Decoded'), 'meet me');
      await guest.getByRole('radio', { name: 'Crack' }).click();
      await guest.getByText('Cracking is done by the server, which has a key.').waitFor();
      await guest.getByRole('radio', { name: 'Decode' }).click();
      await expectValue(guest.getByRole('slider'), '3');

      visitors.tolerate(/A request left the site: http:\/\/127\.0\.0\.1/);
      await page.goto(`${system.url}/#/cipher?text=hello`);
      await warning.waitFor();
    });

    it('makes a key that only reads, shows its holder no way to change the library, and withdraws it', async () => {
      await system.addBook('tale.txt', 'Chapter 1\n\nOnce upon a time.');
      const host = await visitors.open('#/', PHONE);
      await unlock(host, KEY);
      await link(host, 'Keys').click();
      await host.getByLabel('Whose key').fill('Year 9');
      await button(host, 'Make a key').click();
      const key = await host.getByLabel('The key of Year 9', { exact: true }).inputValue();
      await button(host, 'Withdraw the key of Year 9').waitFor();
      await expectAccessible(host);

      const pupil = await visitors.open();
      await unlock(pupil, key);
      const changes = /^(Choose|Paste|Delete|Keys|Fill in|Add a|Correct|Save this)/;
      const controls = pupil.getByRole('button', { name: changes }).or(pupil.getByRole('link', { name: changes }));
      await pupil.getByLabel('Select tale.txt').check();
      expect(await controls.allTextContents()).toEqual([]);
      for (const address of ['#/catalogue', '#/corpus/all/trends?where=author:Nobody', '#/books/tale.txt/read']) {
        await pupil.goto(address);
        await pupil.locator('.catalogue, .conditions, .book-text').waitFor();
        await settled(pupil);
        expect([address, await controls.or(pupil.locator('td input')).count()]).toEqual([address, 0]);
      }
      await pupil.getByRole('button', { name: 'Contents' }).click();
      await button(pupil, 'Close').waitFor();
      expect(await controls.count()).toBe(0);
      await pupil.goto('#/keys');
      await pupil.getByText('Keys are managed with the server’s own key.').waitFor();

      await button(host, 'Withdraw the key of Year 9').click();
      await button(host.getByRole('dialog'), 'Withdraw').click();
      await host.getByText('No keys yet').waitFor();
      await link(pupil, 'Library').click();
      await pupil.getByText('has been changed or withdrawn').waitFor();
    });

    it('has a banner for as long as the server says that its storage is full', async () => {
      const page = await visitors.open('#/cipher');
      const json = { ...(await system.get('/healthz')).body, storageFull: ['blobs'] };
      await page.clock.install();
      await page.route('**/healthz', (route) => route.fulfill({ json }));
      await page.reload();
      const banner = page.getByRole('alert').getByText('storage is full');
      await banner.waitFor();
      await page.unrouteAll();
      await page.clock.fastForward(15_000);
      await banner.waitFor({ state: 'detached' });
    });

    it('checks the page at each visit, and lets its assets be kept for ever', async () => {
      const page = await fetch(system.url);
      expect(page.headers.get('content-security-policy')).toContain("script-src 'self';");
      expect(page.headers.get('cache-control')).toBe('public, max-age=0');
      const script = await fetch(new URL(/src="(.+?)"/.exec(await page.text())![1]!, system.url));
      expect(script.headers.get('cache-control')).toContain('immutable');
      expect(script.headers.get('content-encoding')).toMatch(/br|gzip/);
    });

    it.each(['missing.js', '..%2Findex.html', '%00', '.'])('has no asset %s', async (name) => {
      const response = await fetch(`${system.url}/assets/${name}`);
      expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-store']);
    });

    it('asks for the key again when the server’s is changed under an open tab, and keeps what was typed', async () => {
      visitors.tolerate(/ERR_CONNECTION_(REFUSED|RESET)/);
      const page = await visitors.open();
      await unlock(page, KEY);
      await button(page, 'Paste text').click();
      await page.getByLabel('Text', { exact: true }).fill('typed with care');
      await system.restart({ variables: { WORDMILL_API_KEY: 'open barley' } });
      await button(page, 'Add to the library').click();
      await unlock(page, 'open barley');
      await button(page, 'Add to the library').click();
      await page.getByText('Added, with 3 words.').waitFor();
    });
  },
  { variables: { WORDMILL_API_KEY: KEY } },
);
