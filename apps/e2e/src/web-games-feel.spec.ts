import type { Locator, Page } from 'playwright-core';
import { eventually } from './harness';
import { expectAccessible, inBrowser, PHONE } from './harness/browser';
import {
  button,
  enter,
  hasTitle,
  layTable,
  rackOf,
  rackTile,
  scanQrCode,
  sees,
  square,
  TALE,
  typeAt,
} from './harness/game-pages';

const HORN = { type: 'play', at: '8F', word: 'HORN' };
const WITH_BOT = [{ name: 'North' }, { bot: 'hard' }];
const WITH_GUEST = [{ name: 'North' }, { open: true }];

const talk = (page: Page) => page.locator('.table-talk');
const heading = (page: Page, name: string) => page.getByRole('heading', { name }).waitFor();
const boardHasFocus = (page: Page) => page.locator('[role=grid]:focus').waitFor();

async function expectInView(page: Page, element: Locator) {
  const { y, height } = (await element.boundingBox())!;
  expect([y >= 0, y + height <= page.viewportSize()!.height]).toEqual([true, true]);
}

inBrowser('how games feel in the hand', (system, visitors) => {
  beforeAll(() =>
    Promise.all([
      system.addBook('tale.txt', TALE),
      system.addBook('deal.txt', 'A deal is a deal.', 'language=en'),
      system.addBook('été.txt', 'Un élève.', 'language=fr'),
    ]),
  );

  describe('news', () => {
    it('keeps a bot’s challenge after the bot has moved on', async () => {
      const table = await layTable(system, { players: WITH_BOT, options: { challenge: 'single' } });
      const page = await visitors.open(table.address(0));
      await typeAt(page, 'G8', 'cht\n');
      await talk(page)
        .getByText(/North played CHT for 16\. Hard bot challenged CHT off the board\. Hard bot \w+/)
        .waitFor();
      await page.getByRole('region', { name: 'The challenge' }).getByText('No book has CHT.').waitFor();
    });

    it('keeps a revealed word while the bot plays its rounds', async () => {
      const options = { turns: 'alternate' };
      const table = await layTable(system, { kind: 'shuffle', players: WITH_BOT, options });
      const page = await visitors.open(table.address(0));
      await button(page, 'Reveal').click();
      await sees(page, 'Round 3');
      const word = await page.locator('tbody tr', { hasText: 'North' }).locator('th').textContent();
      await talk(page).getByText(`The word was “${word}”. Hard bot`).waitFor();
    });

    it('tells of the rival’s move beside a planned play', async () => {
      const table = await layTable(system, {});
      const page = await visitors.open(table.address(1));
      await typeAt(page, 'H6', 'fa', 'down');
      await table.move(0, HORN);
      await talk(page).getByText('North played HORN for 14.').waitFor();
      await talk(page).getByText(/^FAR/).waitFor();
    });

    it('shows the sentence that settles a challenge on a phone’s screen, with the board’s coordinates', async () => {
      const table = await layTable(system, { options: { challenge: 'five-point' } });
      await table.move(0, HORN);
      const page = await visitors.open(table.address(1), { ...PHONE, viewport: { width: 360, height: 640 } });
      await button(page, 'Challenge').tap();
      await sees(page, 'If the words are good, whoever played them gains five points.');
      await button(page.getByRole('dialog'), 'Challenge').tap();
      const verdict = page.getByRole('region', { name: 'The challenge' });
      await expectInView(page, verdict.getByText('The horn sounded at dawn.'));
      expect(await page.locator('.scoreboard-score').allTextContents()).toEqual(['19', '0']);
      await expectInView(page, page.locator('.board-columns').getByText('O'));
      await expectInView(page, page.locator('.board-rows').getByText('15'));
      await expectAccessible(page);
      await verdict.getByRole('link', { name: 'tale.txt' }).tap();
      await page.waitForURL(/\/read\?/);
      await page.locator('mark', { hasText: /^horn$/ }).waitFor();
      await page.goBack();
      await button(verdict, 'Put it away').tap();
      await verdict.waitFor({ state: 'detached' });
    });
  });

  describe('seats and turns', () => {
    it('reveals once for a double tap on a shared device', async () => {
      const table = await layTable(system, { kind: 'shuffle' });
      const page = await visitors.open(table.address(0), PHONE);
      await sees(page, 'Round 1');
      await page.goto(table.address(1));
      await page.getByLabel('North’s guess').waitFor();
      // The second tap comes the moment that the next round is drawn.
      await page.evaluate(`{
        const reveal = document.querySelector('[data-tool=reveal]');
        new MutationObserver(() => reveal.click()).observe(document.querySelector('.puzzle-card h2'), { subtree: true, characterData: true });
      }`);
      await button(page, 'Reveal').tap();
      await enter(page, 'South’s guess', 'wrong');
      await sees(page, 'Not “wrong”.');
      expect(await table.view(0)).toMatchObject({ round: 2, turn: 1 });
    });

    it('keeps the seat through a reload while Join is under way, and lets the host invite again', async () => {
      visitors.tolerate(/net::ERR_/);
      const host = await visitors.open('#/play?books=tale.txt');
      await host.getByLabel('Player 2', { exact: true }).selectOption('invited');
      await button(host, 'Start Book Scrabble').click();
      const invitation = await host.getByLabel('Invitation for player 2').inputValue();

      const guest = await visitors.open(invitation, PHONE);
      await guest.route(
        '**/join',
        (route) => {
          const { authorization = '', 'idempotency-key': key = '' } = route.request().headers();
          const headers = { authorization, 'idempotency-key': key };
          return system.post(new URL(route.request().url()).pathname, route.request().postDataJSON(), { headers });
        },
        { times: 1 },
      );
      await guest.getByLabel('Your nickname').fill('South');
      await button(guest, 'Join the game').tap();
      await hasTitle(host, '● Your turn');
      await guest.reload();
      await eventually(async () => expect(await rackOf(guest)).toHaveLength(7));

      await button(host, 'More').click();
      await button(host, 'Invite South again').click();
      await button(host, 'Invite again').click();
      const second = await host.getByLabel('Invitation for player 2').inputValue();
      await guest.goto(invitation);
      await heading(guest, 'This invitation is not valid');
      await guest.goto(second);
      await button(guest, 'Join the game').tap();
      await eventually(async () => expect(await rackOf(guest)).toHaveLength(7));
    });

    it('lists a rematch that the rival asked for while the game was open', async () => {
      const table = await layTable(system, {});
      const page = await visitors.open(table.address(1));
      await table.move(0, { type: 'resign' });
      await table.askRematch(0);
      await button(page, 'Go to the rematch').waitFor();
      await page.getByRole('link', { name: 'My games' }).click();
      const listed = page.getByRole('region', { name: 'Your turn' }).getByRole('link');
      expect(await listed.getAttribute('href')).toBe(`#/games/${(await table.view(0)).rematch}`);
    });

    it('says why an invitation gives no seat, and shares a link that only watches', async () => {
      const table = await layTable(system, { players: [...WITH_GUEST, { open: true }] });
      const other = await layTable(system, { players: WITH_GUEST });
      const page = await visitors.open(table.invite(2));
      await button(page, 'Just watch').click();
      await button(page, 'More').click();
      await button(page, 'Let someone watch').click();
      const link = await page.getByLabel('Link for spectators').inputValue();
      expect(link).toMatch(/\?watch=watch_[\w-]+$/);
      const watcher = await visitors.open(link);
      await sees(watcher, 'Watching');

      const invite = table.invite(1).split('=')[1];
      await system.post(`/v1/games/${table.id}/join`, { invite, name: 'South' });
      await other.move(0, { type: 'resign' });
      for (const [address, reason] of [
        [table.invite(1), 'South took its seat.'],
        [other.invite(1), 'The game was called off'],
        [other.invite(1).replace(other.id, table.id), 'This invitation is not valid'],
        [table.invite(2).slice(0, -5), /cut short/],
      ] as const) {
        await watcher.goto('#/games');
        await watcher.goto(address);
        await sees(watcher, reason);
      }
    });

    it('copies an invitation and shows its QR code over plain http, where there is no clipboard API', async () => {
      const page = await visitors.open('#/play?kind=shuffle&books=tale.txt');
      await page.getByLabel('Player 2', { exact: true }).selectOption('invited');
      await button(page, 'Start Word Shuffle').click();
      const invitation = await page.getByLabel('Invitation for player 2').inputValue();
      expect(await page.evaluate('[isSecureContext, typeof navigator.clipboard]')).toEqual([false, 'undefined']);
      expect(await scanQrCode(page)).toBe(invitation);
      await button(page, 'Copy the link').click();
      await sees(page, 'Copied');

      await page.goto('#/play?kind=shuffle');
      await page.getByText('More options').click();
      await page.getByLabel('Seed').press('ControlOrMeta+v');
      expect(await page.getByLabel('Seed').inputValue()).toBe(invitation);
    });
  });

  describe('the keyboard', () => {
    it('is back on the board after a dialog or a play, and Enter plays a hint or a blank', async () => {
      const table = await layTable(system, { options: { hints: true } });
      const page = await visitors.open(table.address(0));
      for (const name of ['More', 'Exchange']) {
        await button(page, name).click();
        await page.keyboard.press('Escape');
        await boardHasFocus(page);
      }
      await typeAt(page, 'F8', 'hor');
      await rackTile(page, 'Blank').click();
      await page.keyboard.type('n\n');
      await sees(page, 'North played HORN for 12.');

      await table.move(1, { type: 'pass' });
      await button(page, 'Hint').click();
      await page.getByRole('dialog').getByRole('button').first().click();
      await page.keyboard.press('Enter');
      await eventually(async () => expect((await table.view(0)).history[2]).toMatchObject({ type: 'play' }));
    });

    it('leaves Alt+D to the browser, and spells a word through a tile on the board', async () => {
      const table = await layTable(system, { books: ['tale.txt', 'english'] });
      await table.move(0, { type: 'pass' });
      await table.move(1, { type: 'play', at: '8G', word: 'FAD' });
      const page = await visitors.open(table.address(0));
      await typeAt(page, 'H6', 'chat', 'down');
      await page.keyboard.press('Alt+d');
      expect(await rackOf(page)).toBe('?NOR');
      await button(page, /^Play \d+$/).click();
      await sees(page, 'North played CHAT');
      await boardHasFocus(page);
    });

    it('takes a letter from a dead key or an input method, on the board and in a field', async () => {
      const tiles = { Ñ: { count: 2, value: 8 }, U: { count: 2, value: 1 } };
      const table = await layTable(system, { seed: 1, options: { tiles, rackSize: 2, allow: ['ñu', 'uñ', 'ññ'] } });
      const seat = (await table.view(0)).rack.includes('Ñ') ? 0 : 1;
      const page = await visitors.open(table.address(seat));
      const input = await page.context().newCDPSession(page);
      const compose = async (text: string) => {
        await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead', windowsVirtualKeyCode: 229 });
        await input.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      };
      await square(page, 'H8').click();
      await compose('~');
      await compose('n');
      expect(await page.locator('[role=grid] .tile').count()).toBe(0);
      await input.send('Input.insertText', { text: 'ñ' });
      await square(page, 'H8, Ñ').waitFor();
      expect(await page.locator('[role=grid] .tile').count()).toBe(1);

      await page.goto((await layTable(system, { kind: 'shuffle', books: ['été.txt'] })).address(0));
      await page.getByLabel('Your guess').focus();
      for (const [accent, rest] of [
        ['´', 'él'],
        ['`', 'ève'],
      ] as const) {
        await compose(accent);
        await input.send('Input.insertText', { text: rest });
      }
      await page.keyboard.press('Enter');
      await sees(page, 'North found “élève” for 5 points.');
    });
  });

  describe('rules and wording', () => {
    it('warns of a slip in Word Shuffle at no cost, and credits an everyday anagram or a word without its accents', async () => {
      const page = await visitors.open('#/play?kind=shuffle&books=deal.txt', PHONE);
      await page.getByRole('radio', { name: "Only the book's words" }).check();
      await button(page, 'Remove player 2').tap();
      await button(page, 'Start Word Shuffle').tap();
      await enter(page, 'Your guess', 'dlea');
      await sees(page, '4 guesses left');
      await enter(page, 'Your guess', 'dlea');
      await page
        .getByRole('alert')
        .getByText(/already/)
        .waitFor();
      await enter(page, 'Your guess', 'dear');
      await page
        .getByRole('alert')
        .getByText(/letters/)
        .waitFor();
      await enter(page, 'Your guess', 'lead');
      await sees(page, 'Reader found “lead” for 4 points. The book’s word was “deal”.');
      await enter(page, 'Your guess', 'deal');
      await button(page, 'deal').tap();
      await page.getByRole('list', { name: 'Meanings of deal' }).waitFor();
      await sees(page, 'A deal is a deal.');
      await expectAccessible(page);

      await page.goto('#/play?kind=shuffle&books=été.txt&start=1');
      await enter(page, 'Your guess', 'eleve');
      await sees(page, 'Reader found “élève” for 5 points.');
      await button(page, 'élève').tap();
      await sees(page, 'Wordmill has meanings in English only');
    });

    it('warns of a pair with no ladder, and says what a hint and an undo cost in a race', async () => {
      const page = await visitors.open('#/play?kind=ladder&books=tale.txt');
      await page.getByRole('radio', { name: "Only the book's words" }).check();
      await button(page, 'Add a player').click();
      await page.getByLabel('Player 2', { exact: true }).selectOption('easy');
      await page.getByRole('radio', { name: 'I will choose' }).check();
      await page.getByLabel('From', { exact: true }).fill('cold');
      await page.getByLabel('To', { exact: true }).fill('tied');
      await sees(page, 'No ladder leads from “cold” to “tied”.');
      await page.getByLabel('To', { exact: true }).fill('card');
      await button(page, 'Start Word Step').click();

      await sees(page, /A hint costs 10 points.* An undo costs 10\./);
      await enter(page, 'Next word', 'cord');
      await button(page, 'Undo').click();
      for (const [from, to] of [
        ['cold', 'cord'],
        ['cord', 'card'],
      ] as const) {
        await sees(page, `Change one letter of “${from}”.`);
        await enter(page, 'Next word', to);
      }
      await sees(page, '1 undone');
      expect(await page.locator('.scoreboard-score').first().textContent()).toBe('90');
    });

    it('gives the true end of a game that went on after a resignation, and tells namesakes apart', async () => {
      const players = [{ name: 'Sam' }, { name: 'Sam' }, { name: 'West' }];
      const table = await layTable(system, { kind: 'shuffle', books: ['deal.txt'], players, options: { target: 5 } });
      await table.move(2, { type: 'resign' });
      await table.move(0, { type: 'guess', word: 'deal' });
      const page = await visitors.open(table.address(1));
      await page.getByRole('region', { name: 'Result' }).getByText('The first to 5 points.').waitFor();
      expect(new Set(await page.locator('.scoreboard-name').allTextContents()).size).toBe(3);
    });

    it('credits a house word to the house, and refuses in a player’s words', async () => {
      const table = await layTable(system, { books: ['tale.txt', 'english'], options: { allow: ['cht'] } });
      const page = await visitors.open(table.address(0));
      await typeAt(page, 'G8', 'cnt');
      await sees(page, 'CNT is not in tale.txt or the dictionary.');
      await page.keyboard.press('Escape');
      await typeAt(page, 'G8', 'cht\n');
      await sees(page, 'The house list allows CHT.');
      expect(await page.locator('main').textContent()).not.toMatch(/No book has|english/);

      await page.goto('#/play');
      await page.getByText('More options').click();
      await page.getByLabel('Board', { exact: true }).selectOption('own');
      await page.getByLabel('Squares, a row a line').fill('.....\n'.repeat(5));
      await button(page, 'Start Book Scrabble').click();
      await sees(page, 'The board needs exactly one star (*), and has 0.');
    });
  });
});
