import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { eventually } from './index';

export const button = (page: Page | Locator, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page | Locator, name: string) => page.getByRole('link', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

type Content = string | Buffer;

/** Picks files in the page's chooser. As pairs, two can have one name. */
export async function choose(page: Page, files: Record<string, Content> | [string, Content][]) {
  const pairs = Array.isArray(files) ? files : Object.entries(files);
  const chosen = pairs.map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }));
  await page.locator('input[type=file]').setInputFiles(chosen);
}

/** Waits until a list begins with these texts. */
export function expectTexts(list: Locator, texts: string[]) {
  return eventually(async () => expect((await list.allTextContents()).slice(0, texts.length)).toEqual(texts));
}

export function expectValue(field: Locator, value: string) {
  return eventually(async () => expect(await field.inputValue()).toBe(value));
}

export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), text: bytes.toString() };
}

/** Presses a button that copies, and gives what can then be pasted. Over plain http no script may read that. */
export async function copied(page: Page, name: string) {
  await button(page, name).click();
  await button(page, 'Copied').first().waitFor();
  const field = await page.evaluateHandle(() => document.body.appendChild(document.createElement('textarea')));
  await field.focus();
  await page.keyboard.press('ControlOrMeta+v');
  const text = await field.inputValue();
  await field.evaluate((area) => area.remove());
  return text;
}
