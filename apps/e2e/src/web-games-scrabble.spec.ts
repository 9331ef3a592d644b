import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { eventually } from './harness';
import { expectAccessible, inBrowser, PHONE } from './harness/browser';
import {
  button,
  confirm,
  hasTitle,
  layTable,
  rackOf,
  rackTile,
  SEED,
  sees,
  square,
  TALE,
  typeAt,
} from './harness/game-pages';

async function centreOf(element: Locator) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** As quick as a flick, which must not cost the tap that follows it. */
async function dragByFinger(page: Page, from: Locator, to: Locator) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const touch = await page.context().newCDPSession(page);
  const halfWay = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const began = Date.now() / 1000;
  const steps = [
    ['touchStart', [start]],
    ['touchMove', [halfWay]],
    ['touchMove', [end]],
    ['touchEnd', []],
  ] as const;
  for (const [index, [type, points]] of steps.entries()) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [...points], timestamp: began + index / 60 });
  }
}

inBrowser('Book Scrabble in a browser', (system, visitors) => {
  beforeAll(() => system.addBook('tale.txt', TALE));

  it('is played by thumb: tiles are tapped and dragged, and scored before they are played', async () => {
    const table = await layTable(system, { books: ['tale.txt', 'english'], options: { ban: ['cor'] } });
    const page = await visitors.open(table.address(0), { ...PHONE, viewport: { width: 360, height: 640 } });
    await square(page, 'F8').waitFor();
    await eventually(async () => {
      expect((await page.getByRole('list', { name: 'Scores' }).boundingBox())!.y).toBeGreaterThanOrEqual(0);
      expect((await centreOf(button(page, 'Play'))).y).toBeLessThan(620);
    });

    await square(page, 'F8').tap();
    for (const letter of 'COR') await rackTile(page, letter).tap();
    await sees(page, 'The house list bans COR.');
    expect(await button(page, 'Play').isDisabled()).toBe(true);
    await button(page, 'Recall').tap();
    expect(await rackOf(page)).toBe('?CHNORT');

    await dragByFinger(page, rackTile(page, 'T'), rackTile(page, 'Blank'));
    await eventually(async () => expect(await rackOf(page)).toBe('T?CHNOR'));
    await dragByFinger(page, rackTile(page, 'H'), square(page, 'F6'));
    await sees(page, 'The first play must cover the star');
    await dragByFinger(page, square(page, 'F6'), square(page, 'F8'));
    await square(page, 'F8, H').waitFor();
    await rackTile(page, 'O').tap();
    await square(page, 'G8').tap();
    await button(page, 'Zoom').tap();
    expect((await square(page, 'H8').boundingBox())!.width).toBeGreaterThan(40);
    await square(page, 'H8').tap();
    await rackTile(page, 'R').tap();
    await rackTile(page, 'Blank').tap();
    await button(page.getByRole('dialog', { name: 'Which letter is the blank?' }), 'N').tap();
    await sees(page, 'HORN: 12 points ✓');
    await expectAccessible(page);
    await button(page, 'Play 12').tap();

    await sees(page, 'The horn sounded at dawn.');
    expect((await table.view(0)).board[7]).toBe('.....HORn......');
    expect(await rackOf(page)).toMatch(/^TCN.{4}$/);
  });

  it('is played by keyboard, and keeps a planned play while the other player moves', async () => {
    const table = await layTable(system, { options: { hints: true } });
    const page = await visitors.open(table.address(1), { colorScheme: 'dark' });
    await hasTitle(page, 'North’s turn');
    await page.getByRole('grid').focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'Space', 'f', 'w', 'Backspace', 'a', 'z'])
      await page.keyboard.press(key);
    await sees(page, 'Your rack has no Z left.');

    await table.move(0, { type: 'play', at: '8F', word: 'HORN' });
    await hasTitle(page, '● Your turn');
    await page.keyboard.press('m');
    await sees(page, 'FARM: 9 points ✓');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await sees(page, 'South played FARM for 9.');
    await sees(page, 'Nobody on the farm had slept.');

    await page.getByRole('link', { name: 'Bag (79)' }).click();
    await sees(page, '86 tiles unseen: 79 in the bag and 7 on racks.');
  });

  it('gives hints, exchanges, resigns, reviews the game, saves it as GCG and starts a rematch', async () => {
    const table = await layTable(system, { options: { hints: true } });
    const page = await visitors.open(table.address(0));
    await button(page, 'Hint').click();
    await page.getByRole('dialog').getByRole('button', { name: /THORN/ }).first().click();
    await sees(page, /THORN: \d+ points/);
    await button(page, 'Recall').click();
    for (const [index, letter] of Array.from('HORN').entries())
      await rackTile(page, letter).dragTo(square(page, `${'FGHI'[index]}8`));
    await button(page, 'Play 14').click();
    await hasTitle(page, 'South’s turn');
    await table.move(1, { type: 'pass' });

    await button(page, 'Exchange').click();
    await button(page.getByRole('dialog'), 'C, 3 points').click();
    await button(page, 'Exchange 1 tile').click();
    await sees(page, 'North exchanged C.');
    await button(page, 'More').click();
    await confirm(page, 'Resign');
    await page.getByRole('heading', { name: 'South wins' }).waitFor();

    await page.getByRole('link', { name: 'Review' }).click();
    await page.getByRole('list', { name: 'Review' }).getByRole('button').first().click();
    await sees(page, /North held \?CHNORT\. The best was THORN for \d+\./);
    expect(await page.locator('[role=grid] .tile').count()).toBe(5);
    await expectAccessible(page);
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download as GCG').click()]);
    expect(readFileSync(await file.path(), 'utf8')).toContain('8F HORN +14 14');

    await button(page, 'Final board').click();
    await button(page, 'Rematch').click();
    await hasTitle(page, 'South’s turn');
    expect(page.url()).toContain((await table.view(0)).rematch);
    expect(await rackOf(page)).toHaveLength(7);
  });

  it('hides each rack while one device changes hands, and settles challenges from the book', async () => {
    const page = await visitors.open('#/play?books=tale.txt', PHONE);
    await page.getByLabel('Nickname of player 1').fill('North');
    await page.getByLabel('Player 2', { exact: true }).selectOption('here');
    await page.getByLabel('Nickname of player 2').fill('South');
    await page.getByRole('radio', { name: "Only the book's words" }).check();
    await page.getByLabel('Words that are not in the books').selectOption('single');
    await page.getByText('More options').click();
    await page.getByLabel('Seed').fill(SEED);
    await expectAccessible(page);
    await button(page, 'Start Book Scrabble').click();

    async function takeDevice(name: string) {
      await sees(page, `Pass the device to ${name}.`);
      expect(await rackOf(page)).toBe('');
      await button(page, 'Show my tiles').click();
      await page.getByRole('group', { name: 'Your rack' }).waitFor();
    }
    await page.getByRole('link', { name: /^Bag/ }).click();
    await sees(page, '100 tiles unseen');
    await takeDevice('North');
    expect(await rackOf(page)).toBe('?CHNORT');
    await typeAt(page, 'F8', 'horn\n');
    await page.getByRole('link', { name: 'Moves' }).click();

    await takeDevice('South');
    expect(await rackOf(page)).toBe('ADFGIMW');
    await confirm(page, 'Challenge');
    await sees(page, 'South challenged HORN in vain.');
    await sees(page, 'The horn sounded at dawn.');
    await typeAt(page, 'H9', 'gw\n', 'down');

    await takeDevice('North');
    await confirm(page, 'Challenge');
    await sees(page, 'No book has RGW.');
    expect(await square(page, 'H9').getAttribute('aria-label')).toBe('H9');
    await confirm(page, 'Pass');
    await takeDevice('South');
    expect([...(await rackOf(page))].sort().join('')).toBe('ADFGIMW');
  });

  it('plays a board and an alphabet of its own to the last tile', async () => {
    await system.addBook('сказка.txt', 'Да, это ад. Да и только.');
    const page = await visitors.open('#/play?books=сказка.txt', PHONE);
    await page.getByText('More options').click();
    await page.getByLabel('Board', { exact: true }).selectOption('own');
    await page.getByLabel('Squares, a row a line').fill('q.....Q\n.......\n...*...\n.......\nT.....t\n');
    await page.getByLabel('Tiles', { exact: true }).selectOption('own');
    await page.getByLabel('Tiles, a letter a line').fill('д 2 3\nа два 1');
    await page.getByLabel('Tiles on a rack').fill('2');
    await page.getByLabel('Also allow these words').fill('аа, дд');
    await button(page, 'Start Book Scrabble').click();
    await sees(page, 'Line 2 of the tiles is not a letter, a count and a value');
    await page.getByLabel('Tiles, a letter a line').fill('д 2 3\nа 2 1');
    await button(page, 'Start Book Scrabble').click();

    await square(page, 'G1, quadruple word').waitFor();
    expect(await page.getByRole('gridcell').count()).toBe(35);
    await square(page, 'D3, star').tap();
    for (const tile of await page.locator('.rack button').all()) await tile.tap();
    await button(page, /^Play \d+$/).tap();
    await page.getByRole('heading', { name: 'You win!' }).waitFor();
    await sees(page, /went out and gained [АД]{2}/);
  });
});
