import type { Page } from 'playwright-core';
import { eventually } from './harness';
import { expectAccessible, inBrowser, PHONE } from './harness/browser';
import {
  button,
  confirm,
  enter,
  hasTitle,
  layTable,
  rackOf,
  rackTile,
  scanQrCode,
  SEED,
  sees,
  square,
  TALE,
  typeAt,
} from './harness/game-pages';

const CUENTO = 'El chico tomó la leche. Son las ocho de la noche, y el niño ya no está en la calle con su perro.';
/** Deals the tiles of CHICO to the first seat. */
const SPANISH_SEED = '7';

const CHAPTERS = [
  'CHAPTER I\n\nA thorn had torn his coat. He walked north until the evening.',
  'CHAPTER II\n\nThe horn sounded at dawn. Nobody on the farm had seen Thor, and nobody missed Thor.',
  'CHAPTER III\n\nIt was cold, so they tied the card to a cord and left it in the warm ward.',
].join('\n\n');

const scoresOf = (page: Page) => page.locator('.scoreboard-score').allTextContents();
const bestPlays = (page: Page) => page.getByRole('list', { name: 'Best plays' }).getByRole('button');

inBrowser(
  'the words of a book, and club play',
  (system, visitors) => {
    beforeAll(() =>
      Promise.all([
        system.addBook('tale.txt', TALE, 'language=en'),
        system.addBook('novel.txt', CHAPTERS, 'language=en'),
        system.addBook('cuento.txt', CUENTO, 'language=es'),
        system.addBook('сказка.txt', 'Да, это ад.'),
      ]),
    );

    it('plays any fair word, with a bonus for those of the chosen chapters, and tells what a word means', async () => {
      const page = await visitors.open('#/play?books=novel.txt/2', PHONE);
      expect(await page.getByRole('radio', { name: "Any word, with a bonus for the book's" }).isChecked()).toBe(true);
      await page.getByLabel('Player 2', { exact: true }).selectOption('invited');
      await page.getByText('More options').tap();
      await page.getByLabel('Seed').fill(SEED);
      await button(page, 'Start Book Scrabble').tap();
      const guest = await visitors.open(await page.getByLabel('Invitation for player 2').inputValue());
      await enter(guest, 'Your nickname', 'South');
      await hasTitle(page, '● Your turn');

      for (const [word, remark] of [
        ['thor', 'THOR is a name in this book.'],
        ['torn', 'TORN: 8 points ✓'],
        ['horn', /^HORN: \d+ points, with \d+ from the book ✓$/],
      ] as const) {
        await page.keyboard.press('Escape');
        await typeAt(page, 'F8', word);
        await sees(page, remark);
      }
      await page.keyboard.press('Enter');
      await square(guest, 'I8, N, 1 point, bonus word').click();
      const card = guest.getByRole('region', { name: 'About this word' });
      await card.getByRole('list', { name: 'Meanings of horn' }).waitFor();
      await expectAccessible(guest);
      await card.getByRole('link', { name: /novel.txt.*chapter 2/ }).click();
      await card.waitFor({ state: 'detached' });
      await guest.locator('mark', { hasText: 'horn' }).waitFor();
      expect(guest.url()).toContain('/read?');
    });

    it('plays a book of another alphabet with its own words, and warns against adding the dictionary', async () => {
      const page = await visitors.open('#/play?books=сказка.txt');
      await page.getByRole('radio', { name: "Only the book's words", checked: true }).waitFor();
      await page.getByRole('radio', { name: /^Any word/ }).check();
      await page.getByRole('alert').getByText('is not in the Latin alphabet').waitFor();
    });

    it('plays a timed Spanish game with a CH on a phone, and opens its record on the analysis board', async () => {
      const page = await visitors.open('#/play?books=cuento.txt', { ...PHONE, acceptDownloads: true });
      await sees(page, 'Played with the official Spanish tiles.');
      await page.getByLabel('Clock').selectOption('club');
      await page.getByText('More options').tap();
      await page.getByLabel('Seed').fill(SPANISH_SEED);
      await button(page, 'Start Book Scrabble').tap();
      await page
        .getByRole('timer')
        .getByText(/^24:5\d$/)
        .waitFor();

      await button(page, 'Put it away').tap();
      await typeAt(page, 'H8', 'chico');
      await square(page, 'H8, CH, 5 points').waitFor();
      await button(page, 'Recall').tap();
      await square(page, 'H8').tap();
      for (const tile of ['CH,', 'I,', 'C,', 'O,']) await rackTile(page, tile).tap();
      await sees(page, 'CHICO: 20 points ✓');
      await expectAccessible(page);
      await button(page, 'Play 20').tap();
      await page
        .locator('.table-talk')
        .getByText(/Easy bot (played|passed|exchanged)/)
        .waitFor();
      await sees(page, 'El chico tomó la leche.');
      await button(page, 'More').tap();
      await confirm(page, 'Resign');
      await page.getByRole('link', { name: 'Review' }).tap();
      const scores = await scoresOf(page);
      const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download as GCG').tap()]);

      await page.goto('#/play/analysis?books=cuento.txt');
      await page.getByLabel('Open a GCG file').setInputFiles(await file.path());
      await square(page, 'H8, CH, 5 points').waitFor();
      expect([scores[0], await scoresOf(page)]).toEqual(['20', scores]);
      await button(page, 'First turn').tap();
      await sees(page, /^1 of \d+: Reader played CHICO for 20\.$/);
      expect(await page.getByLabel('Rack', { exact: true }).inputValue()).toContain('[CH]');
      await bestPlays(page).filter({ hasText: '8H CHICO played' }).waitFor();
      await page.keyboard.press('ArrowRight');
      await sees(page, /^2 of \d+: Easy bot/);
      await expectAccessible(page);
    });

    it('sets up any position on the analysis board, and lists its best plays with what they keep', async () => {
      const page = await visitors.open('#/play/analysis?books=tale.txt');
      await square(page, 'F8').click();
      await enter(page, 'Word to put at 8F', 'HORn');
      await square(page, 'I8, Blank as N').waitFor();
      await page.getByLabel('Rack', { exact: true }).fill('fams');
      await bestPlays(page)
        .filter({ hasText: /FARM\s*keeps S/ })
        .click();
      await button(page, 'Make this play').click();
      await square(page, 'H6, F').waitFor();
      expect(await page.getByLabel('Rack', { exact: true }).inputValue()).toBe('S');

      await page.getByLabel('Tiles', { exact: true }).selectOption('spanish');
      await typeAt(page, 'A1', 'ochox');
      await page.keyboard.press('Backspace');
      await square(page, 'B1, CH').waitFor();
      expect(await page.locator('[role=grid] .tile').count()).toBe(3);

      const file = { name: 'shopping.gcg', mimeType: 'text/plain', buffer: Buffer.from('>North: eggs and milk') };
      await page.getByLabel('Open a GCG file').setInputFiles(file);
      await page
        .getByRole('alert')
        .getByText(/Line 1/)
        .waitFor();
    });

    it('ends a game whose flag falls, and lets the rest play on when one of three resigns', async () => {
      const timed = await layTable(system, { options: { clock: { seconds: 1 } } });
      const players = [{ name: 'North' }, { name: 'South' }, { name: 'West' }];
      const three = await layTable(system, { players, options: { playOn: true, daysPerMove: 3 } });
      const page = await visitors.open(three.address(1), PHONE);
      await page
        .getByRole('timer')
        .getByText(/^(2 d 23|3 d 0) h$/)
        .first()
        .waitFor();
      await three.move(0, { type: 'resign' });
      await hasTitle(page, '● Your turn');
      await page.locator('.table-talk').getByText('North resigned.').waitFor();
      await expectAccessible(page);

      await page.goto(timed.address(1));
      await page.getByRole('region', { name: 'Result' }).getByText('North ran out of time.').waitFor();
      await page.goto('#/games/all');
      await page.getByRole('link', { name: /West/ }).waitFor();
    });

    it('says “Your turn” in the icon and by a notification, and can be installed', async () => {
      const table = await layTable(system, {});
      const page = await visitors.open(table.address(1), { trusted: true, permissions: ['notifications'] });
      const icon = () => page.locator('link[rel=icon]').getAttribute('href');
      await button(page, 'More').click();
      await page.getByRole('switch', { name: 'Notify me when it is my turn' }).click();
      await sees(page, 'That works while');
      // A browser under test never loses the focus.
      await page.evaluate('document.hasFocus = () => false');
      expect(await icon()).not.toContain('your-turn');

      await table.move(0, { type: 'play', at: '8F', word: 'HORN' });
      const shown = `navigator.serviceWorker.ready.then((worker) => worker.getNotifications()).then((all) => all.map(({ title, body }) => [title, body]))`;
      await eventually(async () => expect(await page.evaluate(shown)).toEqual([['Your turn', 'North: 14 · South: 0']]));
      expect(await icon()).toContain('your-turn');

      const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
      const { display, icons } = JSON.parse(data!);
      expect([errors, display]).toEqual([[], 'standalone']);
      for (const { src } of icons)
        expect((await fetch(`${system.url}/${src}`)).headers.get('content-type')).toBe('image/png');
    });

    it('carries all my games to another device by one link', async () => {
      const [kept, lost, puzzle] = await Promise.all(
        [{}, {}, { kind: 'shuffle' }].map((game) => layTable(system, game)),
      );
      const page = await visitors.open('#/games');
      for (const table of [kept!, lost!, puzzle!]) {
        await page.goto(table.address(0));
        await page.waitForURL(({ hash }) => hash === `#/games/${table.id}`);
      }
      await page.goto('#/games');
      await button(page, 'Take to another device').click();
      const link = await scanQrCode(page);
      await system.delete(`/v1/games/${lost!.id}`);

      const phone = await visitors.open(link, PHONE);
      await sees(phone, '2 games brought to this browser. 1 could not be opened');
      await phone.waitForURL(({ hash }) => hash === '#/games');
      await phone.getByRole('link', { name: /Book Scrabble/ }).tap();
      await eventually(async () => expect(await rackOf(phone)).toBe('?CHNORT'));
    });

    it('gives everyone the same daily puzzle, once, with a result that holds none of its words', async () => {
      const [first, second] = await Promise.all([1, 2].map(() => visitors.open('#/play/daily?books=tale.txt', PHONE)));
      const letters = async (page: Page) => {
        await button(page, 'Play Word Shuffle').tap();
        await sees(page, 'Round 1 of 5');
        return page.locator('.scramble button').evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
      };
      expect(await letters(first!)).toEqual(await letters(second!));

      for (let round = 1; round <= 5; round++) {
        await sees(first!, `Round ${round} of 5`);
        await button(first!, 'Reveal').tap();
      }
      const result = (await first!.getByLabel('Result to share').textContent())!;
      expect(result).toMatch(/^Wordmill Word Shuffle, \d{4}-\d\d-\d\d, tale\.txt\n⬛{5} 0\/25$/);
      await first!.goBack();
      await first!.getByRole('link', { name: 'See your result' }).waitFor();
      await expectAccessible(first!);
    });
  },
  { mode: 'distributed' },
);
