import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expectAccessible, inBrowser, PHONE } from './harness/browser';
import { copied, expectValue } from './harness/library-pages';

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
  },
  { variables: { WORDMILL_API_KEY: KEY } },
);
