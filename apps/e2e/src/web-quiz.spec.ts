import type { Page } from 'playwright-core';
import { expectAccessible, inBrowser, PHONE } from './harness/browser';
import { button, confirm, MARKUP, scanQrCode, sees } from './harness/game-pages';
import { choose, downloaded, link } from './harness/library-pages';

const SENTENCES = {
  harpoon: 'The sailor threw his harpoon at the great fish.',
  furnace: 'The smith fed the furnace until the fire was white.',
  satchel: 'He kept his books in a satchel of brown leather.',
  tankard: 'The old man set his tankard down on the table.',
};
const TEXT = `${Object.values(SENTENCES).join(' ')}\n`;

async function joinAs(phone: Page, name: string) {
  await phone.getByLabel('Nickname').fill(name);
  await button(phone, 'Join').click();
}

/** Taps the word of the gap, or another, and gives the word of the gap. */
async function tap(phone: Page, isRight: boolean) {
  await phone.locator('.quiz-choices button').first().waitFor();
  const [opening] = (await phone.locator('.quiz-prompt').innerText()).split('_');
  const [word] = Object.entries(SENTENCES).find(([, sentence]) => sentence.startsWith(opening!))!;
  await phone
    .locator('.quiz-choices button')
    .filter(isRight ? { hasText: word } : { hasNotText: word })
    .first()
    .click();
  return word;
}

inBrowser(
  'a class quiz in the browser',
  (system, visitors) => {
    async function setUp(teacher: Page) {
      await teacher.getByLabel('Questions').fill('2');
      await teacher.getByRole('switch', { name: 'Unscramble the word' }).uncheck();
      await teacher.getByRole('switch', { name: 'Pick the meaning' }).uncheck();
    }

    async function asTeacher() {
      const teacher = await visitors.open();
      await teacher.getByLabel('API key').fill('staffroom');
      await teacher.keyboard.press('Enter');
      return teacher;
    }

    it('goes from an upload to the results, with a teacher and three phones that have no key', async () => {
      const teacher = await asTeacher();
      await choose(teacher, { 'tale.txt': TEXT });
      await link(teacher, 'tale.txt').waitFor();
      await system.get('/v1/books/tale.txt?wait=60');
      await link(teacher, 'Quiz').click();
      await link(teacher, 'Set up a quiz').click();
      await teacher.getByRole('checkbox', { name: 'tale.txt' }).check();
      await setUp(teacher);
      await button(teacher, 'Open the room').click();

      const address = await scanQrCode(teacher);
      const phones = [
        await visitors.open(address, PHONE),
        await visitors.open(address, PHONE),
        await visitors.open('#/quiz', PHONE),
      ];
      const [otter, heron, vole] = phones as [Page, Page, Page];
      await vole.getByLabel('Code').fill((await teacher.locator('.quiz-code').innerText()).toLowerCase());
      await joinAs(otter, 'Otter');
      await sees(otter, 'You are in');
      await joinAs(heron, 'otter');
      await sees(heron, 'has that nickname');
      await joinAs(heron, 'Heron');
      await joinAs(vole, MARKUP.slice(0, 24));
      await button(teacher, MARKUP.slice(0, 24)).click();
      await teacher.getByLabel('Nickname').fill('Vole');
      await button(teacher, 'Rename').click();
      await sees(vole, 'Vole · 0 points');
      await expectAccessible(teacher);

      await button(teacher, 'Start').click();
      const first = await tap(otter, true);
      await tap(heron, true);
      await sees(teacher, '2 of 3 have answered');
      await otter.reload();
      await sees(otter, `You answered “${first}”`);
      await expectAccessible(vole);
      await tap(vole, true);
      await sees(teacher, '3 of 3 have answered');
      await button(teacher, 'Show the answer').click();
      expect(await teacher.locator('blockquote').innerText()).toBe(SENTENCES[first]);
      await sees(otter, 'Right!');

      await button(teacher, 'Next question').click();
      const second = await tap(otter, true);
      await tap(heron, false);
      await sees(teacher, '2 of 3 have answered');
      await button(teacher, 'Show the answer').click();
      await sees(vole, 'No answer this time');
      await teacher.getByRole('list', { name: 'Leaders' }).getByText('2,000').waitFor();
      expect(await teacher.locator('main').innerText()).not.toMatch(/Heron|Vole/);
      await expectAccessible(teacher);

      await button(teacher, 'See the results').click();
      await sees(heron, 'You had 1 of 2 right');
      await sees(teacher, `Missed by a third of the class or more: ${second}.`);
      expect((await downloaded(teacher, 'Save the results')).text).toContain('Heron,1000,1,1,0');
      await link(teacher, 'Make a sheet of the missed words').click();
      await teacher.frameLocator('iframe').getByText(second).first().waitFor();
    });

    it("runs at a pupil's own pace from a link, moves to another device, and is deleted at once", async () => {
      await system.addBook('homework', TEXT);
      const plan = { books: ['homework'], questions: 1, kinds: ['gap'], pace: 'own' };
      const { quiz, host } = (await system.post('/v1/quizzes', plan)).body;
      const phone = await visitors.open(`#/quiz?code=${quiz.code}`, PHONE);
      await joinAs(phone, 'Otter');
      await tap(phone, true);
      await button(phone, 'Finish').click();
      await sees(phone, 'You had 1 of 1 right');

      const teacher = await visitors.open(`#/quiz/${quiz.id}/host?token=${host}`, PHONE);
      await sees(teacher, '1/1');
      await teacher.waitForURL((url) => !url.href.includes(host));
      await expectAccessible(teacher);
      await confirm(teacher, 'Delete the quiz');
      await sees(phone, 'There is no such quiz');
    });
  },
  { variables: { WORDMILL_API_KEY: 'staffroom' } },
);
