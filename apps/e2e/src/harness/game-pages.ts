import jsQR from 'jsqr';
import type { Locator, Page } from 'playwright-core';
import { eventually, type System } from './index';

export const MARKUP = '<img src=x onerror=alert(1)>';

export const TALE = [
  'The horn sounded at dawn. Nobody on the farm had slept.',
  'A thorn had torn his coat, and he had no other.',
  'It was cold, so they tied the card to a cord and left it in the warm ward.',
].join('\n\n');

/** Deals ?CHNORT to the first seat and ADFGIMW to the second. */
export const SEED = '283640';

export const button = (page: Page | Locator, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export const square = (page: Page, name: string) => page.locator(`[role=gridcell][aria-label^="${name}"]`).first();

export const rackTile = (page: Page, name: string) => page.locator(`.rack [aria-label^="${name}"]`).first();

/** The rack from left to right, with `?` for a blank and nothing for a tile that has been laid. */
export async function rackOf(page: Page) {
  const names = await page.locator('.rack button').evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel!));
  return names
    .map((name) => (name === 'Blank' ? '?' : name.startsWith('Take back') ? '' : name.split(',')[0]))
    .join('');
}

export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

export const hasTitle = (page: Page, title: string) =>
  eventually(async () => expect(await page.title()).toContain(title));

/** Presses a button, and then the one of the same name in the dialog that asks whether that was meant. */
export async function confirm(page: Page, name: string) {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}

/** Types a word across from a square, or down. */
export async function typeAt(page: Page, name: string, letters: string, direction = 'across') {
  await square(page, name).click();
  if (direction === 'down') await page.keyboard.press('Space');
  await page.keyboard.type(letters);
}

/** Types a word into the field of a puzzle, and sends it. */
export async function enter(page: Page, label: string, word: string) {
  await page.getByLabel(label).fill(word);
  await page.keyboard.press('Enter');
}

/** What a camera would read from the QR code on the page. */
export async function scanQrCode(page: Page) {
  const outline = await page.getByRole('img', { name: 'The link as a QR code' }).locator('path').getAttribute('d');
  const side = 400;
  const pixels = new Uint8ClampedArray(side * side * 4).fill(255);
  for (const [, x, y] of outline!.matchAll(/M(\d+) (\d+)/g)) {
    for (let line = 0; line < 3; line++) {
      const from = ((Number(y) * 3 + line) * side + Number(x) * 3) * 4;
      pixels.fill(0, from, from + 12);
    }
  }
  return jsQR(pixels, side, side)?.data;
}

/** Starts a game over HTTP, and gives the address of each seat with the means to move for it. */
export async function layTable(system: System, game: object) {
  const usual = { kind: 'scrabble', books: ['tale.txt'], seed: SEED, players: [{ name: 'North' }, { name: 'South' }] };
  const { status, body } = await system.post('/v1/games', { ...usual, ...game });
  expect(status).toBe(201);
  const path = `/v1/games/${body.game.id}`;
  const bearer = (seat: number) => ({ bearer: body.seats[seat].token });
  return {
    id: body.game.id as string,
    address: (seat: number) => `#/games/${body.game.id}?seat=${body.seats[seat].token}`,
    invite: (seat: number) => `#/games/${body.game.id}?invite=${body.seats[seat].invite}`,
    view: async (seat: number) => (await system.get(path, bearer(seat))).body,
    askRematch: (seat: number) => system.post(`${path}/rematch`, undefined, bearer(seat)),
    move: async (seat: number, move: object) =>
      expect((await system.post(`${path}/moves`, move, bearer(seat))).status).toBe(200),
  };
}
