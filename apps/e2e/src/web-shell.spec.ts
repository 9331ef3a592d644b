import { expectAccessible, inBrowser, PHONE } from './harness/browser';

inBrowser('the web app', (system, visitors) => {
  it('names an address that leads nowhere, and offers the way back', async () => {
    const page = await visitors.open('#/no/such/%E0page', PHONE);
    await page.getByRole('heading', { name: 'No such page' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Go to the library' }).click();
    await page.getByRole('heading', { level: 1 }).waitFor();
    expect(await page.evaluate('isSecureContext')).toBe(false);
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
});
