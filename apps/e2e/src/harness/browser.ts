import { readFileSync } from 'node:fs';
import { onPath } from '@wordmill/stack';
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { inMode } from './index';
import type { Mode, System, SystemOptions } from './system';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe', 'msedge.exe'];
/** Chromium without its windows, each of which takes three times the work of the page in it. */
const SHELL = 'chromium-headless-shell';
const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

/** Browsers trust loopback as they trust https. Under this name they treat it as any host on a home network. */
export const PLAIN_HOST = 'wordmill.home.arpa';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A `trusted` visitor comes by `localhost`, and has what https would give: notifications and the clipboard. */
type VisitorOptions = BrowserContextOptions & { trusted?: boolean };

/** Stands for the tests of a browser that is not installed: they are skipped, or fail when `CI=true`. */
export function withoutBrowser(why: string) {
  if (process.env['CI'] === 'true') throw new Error(why);
  process.stderr.write(`\nSKIPPED: ${why}\n`);
  it.todo(why);
}

function findBrowser(names = [SHELL, ...NAMES]) {
  const chosen = process.env['WORDMILL_TEST_BROWSER'] ?? '';
  return chosen === '' ? names.map(onPath).find(Boolean) : chosen;
}

function launch(executablePath: string | undefined) {
  if (!executablePath) throw new Error('This test needs the whole of Chromium on PATH, not only its headless shell.');
  const onlyLoopback = `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  return chromium.launch({ executablePath, args: [...QUIET, onlyLoopback, '--no-proxy-server'] });
}

/** The browsers of one test. Each has storage of its own, and whatever goes wrong in one fails the test. */
export class Visitors {
  private readonly contexts: BrowserContext[] = [];
  private readonly faults: string[] = [];
  private readonly tolerated: RegExp[] = [];
  private browser: Browser | undefined;
  private wholeBrowser: Browser | undefined;

  constructor(private readonly system: System) {}

  /** A new visitor, over plain http, at `#/…` or at a whole URL on loopback. */
  async open(address = '#/', { trusted = false, ...options }: VisitorOptions = {}): Promise<Page> {
    const url = new URL(address, this.system.url);
    url.hostname = trusted ? 'localhost' : PLAIN_HOST;
    // The headless shell shows no notification.
    const notifies = options.permissions?.includes('notifications');
    const browser = notifies ? (this.wholeBrowser ??= await launch(findBrowser(NAMES))) : this.browser!;
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: 'reduce',
      baseURL: new URL('.', url).href,
      ...options,
    });
    this.contexts.push(context);
    context.setDefaultTimeout(30_000);
    this.watch(context, url.origin);
    const page = await context.newPage();
    await page.goto(url.href);
    return page;
  }

  /** Lets this test see console errors that it causes on purpose, such as `/ERR_INTERNET_DISCONNECTED/`. */
  tolerate(error: RegExp) {
    this.tolerated.push(error);
  }

  async launch(executablePath: string) {
    this.browser = await launch(executablePath);
  }

  /** Closes the test's browsers, and gives what went wrong in them. */
  async leave() {
    const tolerated = this.tolerated.splice(0);
    const faults = this.faults.filter((fault) => !tolerated.some((pattern) => pattern.test(fault)));
    await Promise.all(this.contexts.splice(0).map((context) => context.close()));
    this.faults.length = 0;
    return faults;
  }

  async quit() {
    await Promise.all([this.browser?.close(), this.wholeBrowser?.close()]);
  }

  private watch(context: BrowserContext, origin: string) {
    context.on('weberror', (error) => this.faults.push(`Uncaught: ${error.error().stack}`));
    context.on('dialog', (dialog) => {
      if (dialog.type() !== 'beforeunload') this.faults.push(`A script opened a dialog: ${dialog.message()}`);
      void dialog.accept();
    });
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) this.faults.push(`A request left the site: ${request.url()}`);
    });
    // Chromium reports a breach of the content security policy here too.
    context.on('console', (message) => {
      const { url } = message.location();
      const isRefusal = url.includes('/v1/') && /status of 4\d\d/.test(message.text());
      if (message.type() === 'error' && !isRefusal) this.faults.push(`${message.text()} (${url})`);
    });
  }
}

/** Declares tests against a Wordmill in real Chromium. Without one they are skipped, or fail when `CI=true`. */
export function inBrowser(
  title: string,
  tests: (system: System, visitors: Visitors) => void,
  { mode = 'one process', ...options }: SystemOptions & { mode?: Mode } = {},
) {
  const executable = findBrowser();
  if (!executable) {
    withoutBrowser(`"${title}" needs Chromium: put it on PATH, or name it in WORDMILL_TEST_BROWSER.`);
    return;
  }
  const declare = (system: System) => {
    const visitors = new Visitors(system);
    beforeAll(() => visitors.launch(executable));
    afterEach(async () => expect(await visitors.leave()).toEqual([]));
    afterAll(() => visitors.quit());
    tests(system, visitors);
  };
  inMode(mode, title, declare, options);
}

/** Waits until nothing on the page is loading. */
export async function settled(page: Page) {
  await page.locator('h1').first().waitFor();
  await page.locator('.loading, [aria-busy="true"]').first().waitFor({ state: 'detached' });
}

/** Fails if axe finds anything serious on the page as it stands, or if the page scrolls sideways. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate('typeof axe === "undefined"')) {
    await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  }
  const { violations }: any = await page.evaluate(
    'axe.run({ iframes: false, preload: false, resultTypes: ["violations"] })',
  );
  const serious = violations
    .filter(({ impact }: any) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }: any) => nodes.map((node: any) => `${id} at ${node.target}: ${node.failureSummary}`));
  expect(serious).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(page.viewportSize()!.width);
}
