import { onPath } from '@wordmill/stack';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { inMode, type System } from './harness';
import { PLAIN_HOST, withoutBrowser } from './harness/browser';
import { layTable, SEED, TALE } from './harness/game-pages';

const executablePath = ['firefox-esr', 'firefox'].map(onPath).find(Boolean);

const sees = (page: Page, text: string) =>
  page.waitForFunction(`document.body.textContent.includes(${JSON.stringify(text)})`, { polling: 50 });

const press = async (page: Page, text: string) => {
  const path = `//*[self::button or self::a or self::summary or self::label][normalize-space(.)="${text}"][not(@disabled)]`;
  await (await page.waitForSelector(`::-p-xpath(${path})`))!.click();
};

const field = async (page: Page, label: string) =>
  (await page.waitForSelector(`::-p-xpath(//*[@aria-label="${label}" or @id=//label[.="${label}"]/@for])`))!;

const square = async (page: Page, name: string) =>
  (await page.waitForSelector(`[role=gridcell][aria-label^="${name}"]`))!;

/** Playwright drives only a build of its own, so Debian's Firefox is driven over WebDriver BiDi. */
function journeys(system: System) {
  let browser: Browser;
  const faults: unknown[] = [];

  async function visit(address: string) {
    const page = await (await browser.createBrowserContext()).newPage();
    page.on('pageerror', (error) => faults.push(error));
    await page.setViewport({ width: 1280, height: 1100 });
    const url = new URL(address, system.url);
    url.hostname = PLAIN_HOST;
    await page.goto(url.href);
    return page;
  }

  beforeAll(async () => {
    const extraPrefsFirefox = {
      'network.dns.localDomains': PLAIN_HOST,
      'network.dns.disabled': true,
      'network.proxy.type': 0,
    };
    [browser] = await Promise.all([
      launch({ browser: 'firefox', executablePath, extraPrefsFirefox }),
      system.addBook('tale.txt', TALE),
    ]);
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => browser.close());

  it('invites a guest to Book Scrabble, plays by keyboard and by dragging, and analyses the game', async () => {
    const host = await visit('#/play?books=tale.txt');
    await (await field(host, 'Player 2')).select('invited');
    await press(host, "Only the book's words");
    await press(host, 'More options');
    await (await field(host, 'Seed')).type(`${SEED}\n`);
    const invitation = await (await field(host, 'Invitation for player 2')).evaluate((input: any) => input.value);
    await press(host, 'Copy the link');
    await sees(host, 'Copied');

    const guest = await visit(invitation);
    await (await field(guest, 'Your nickname')).type('South\n');
    await sees(host, 'Cover the star.');
    await (await square(host, 'F8')).click();
    await host.keyboard.type('horn\n');
    await sees(guest, 'The horn sounded at dawn.');

    for (const [letter, name] of [
      ['F', 'H6'],
      ['A', 'H7'],
      ['M', 'H9'],
    ] as const) {
      await (await guest.waitForSelector(`.rack [aria-label^="${letter}"]`))!.hover();
      await guest.mouse.down();
      await (await square(guest, name)).hover();
      await guest.mouse.up();
    }
    await press(guest, 'Play 9');
    await sees(host, 'South played FARM for 9.');

    for (const name of ['More', 'Resign']) await press(host, name);
    await (await host.waitForSelector('dialog .danger'))!.click();
    await sees(guest, 'You win!');
    for (const name of ['Review', 'Open on the analysis board']) await press(guest, name);
    await (await field(guest, 'First turn')).click();
    await field(guest, 'Best plays');
    await sees(guest, 'THORN');
  });

  it('plays Word Shuffle and Word Step, and finds them in My games', async () => {
    await system.addBook('whale.txt', 'A whale!');
    const shuffle = await layTable(system, { kind: 'shuffle', books: ['whale.txt'] });
    const page = await visit(shuffle.address(0));
    await (await field(page, 'Your guess')).type('whale\n');
    await sees(page, 'North found “whale” for 5 points.');

    const options = { from: 'cold', to: 'cord' };
    const ladder = await layTable(system, { kind: 'ladder', players: [{ name: 'North' }], options });
    await page.evaluate(`location.hash = ${JSON.stringify(ladder.address(0))}`);
    await (await field(page, 'Next word')).type('cord\n');
    await sees(page, 'You win!');
    await press(page, 'My games');
    await page.waitForSelector('[aria-label="Your turn"] .my-game');
    expect(await page.$$('.my-game')).toHaveLength(2);
  });
}

if (executablePath) inMode('one process', 'the games in Firefox', journeys);
else withoutBrowser('"the games in Firefox" needs firefox-esr or firefox on PATH.');
