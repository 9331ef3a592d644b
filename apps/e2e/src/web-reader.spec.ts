import type { Page } from 'playwright-core';
import { eventually } from './harness';
import { expectAccessible, inBrowser, PHONE, settled } from './harness/browser';
import { button, choose, copied, downloaded, expectTexts, expectValue, link, region } from './harness/library-pages';

const filler = (word: string, paragraphs: number) =>
  Array.from(
    { length: paragraphs },
    (_, i) => `<p>${`The ${word} went by on day ${i}, and nobody spoke of it. `.repeat(8)}</p>`,
  ).join('');

/** Its second chapter is longer than a page of the reader. */
const VOYAGE = `<!doctype html><html lang="en"><title>The Voyage</title>
<h1>Chapter 1. The Quay</h1><p>We met Ishbel on the quay, and the <em>whole</em> crew cheered Ishbel.</p>${filler('cart', 4)}
<h1>Chapter 2. The Gale</h1>${filler('wave', 200)}<p>At last a white albatross followed the ship.</p>${filler('cloud', 12)}
<h1>Chapter 3. The Island</h1>${filler('goat', 4)}<p>Interlude</p><p>Then old Magnus lit a lantern, and Ishbel thanked Magnus.</p>${filler('goat', 8)}`;

const BOOK = '#/books/voyage.html';

/** Selects some words of the text, as a finger or a mouse would. */
async function select(page: Page, words: string) {
  await page
    .locator('.book-text .run', { hasText: words })
    .first()
    .evaluate((run, words) => {
      const start = run.textContent.indexOf(words);
      getSelection()!.setBaseAndExtent(run.firstChild!, start, run.firstChild!, start + words.length);
    }, words);
}

async function expectOnScreen(page: Page, selector: string, text: string) {
  const element = page.locator(selector, { hasText: text }).first();
  await eventually(async () => {
    const { y } = (await element.boundingBox())!;
    expect([y > 0, y < page.viewportSize()!.height]).toEqual([true, true]);
  });
}

inBrowser('reading and studying in the web app', (system, visitors) => {
  const chaptersOf = async (name: string) =>
    (await system.get(`/v1/books/${name}/chapters`)).body.chapters.map(
      ({ number, title }: any) => `${number} ${title}`,
    );

  describe('a book with chapters', () => {
    beforeAll(async () => {
      await system.addBook('voyage.html', VOYAGE);
      await system.patch('/v1/books/voyage.html', { record: { title: 'The Voyage', author: 'Anonymous', year: 1850 } });
    });

    it('is read on a phone from its contents, a page at a time, and opens again where it was left', async () => {
      const page = await visitors.open(`${BOOK}/read`, PHONE);
      await expectTexts(page.locator('.book-text em'), ['whole']);
      expect(await page.getByText('albatross').count()).toBe(0);
      await page.keyboard.press('End');
      await page.getByText('albatross').waitFor();

      await page.getByRole('button', { name: 'Contents' }).click();
      await page.getByRole('dialog').getByRole('link', { name: 'The Island' }).click();
      await expectOnScreen(page, '.book-text h2', 'The Island');
      await expectAccessible(page);
      await page.getByText('lit a lantern').evaluate((run) => run.parentElement!.scrollIntoView());
      await eventually(async () =>
        expect(await page.evaluate('history.state?.position')).toBeGreaterThan(Number(/at=(\d+)/.exec(page.url())![1])),
      );

      await page.goto(BOOK);
      await page.reload();
      await link(page, 'Read').click();
      await expectOnScreen(page, '.book-text p', 'lit a lantern');
      await button(page, 'What comes before').click();
      await page.getByText('albatross').waitFor();
      await expectOnScreen(page, '.book-text p', 'lit a lantern');

      await page.getByRole('button', { name: 'Contents' }).click();
      await page.getByRole('slider').fill('50');
      await link(page, 'Go to 50%').click();
      await expectOnScreen(page, '.book-text p', 'The wave went by on day 110,');
    });

    it('opens, marked, from a concordance line, a bar of a plot and a quotation', async () => {
      const page = await visitors.open(`${BOOK}/search?q=white+albatross`);
      await link(page, 'ch. 2').click();
      await expectOnScreen(page, '.book-text mark', 'white albatross');

      await page.goto(`${BOOK}/search?q=lantern&chapters=3`);
      await page.getByRole('slider').click();
      await button(page, 'Open the book here').click();
      await expectOnScreen(page, '.book-text mark', 'lantern');

      await page.goto(`${BOOK}/names`);
      await expectTexts(page.getByRole('rowheader'), ['Ishbel', 'Magnus']);
      await page.getByRole('row', { name: 'Magnus' }).locator('.strip').click();
      await expectOnScreen(page, '.book-text mark', 'Magnus');

      await page.goto('#/words?mode=check&q=albatross&books=voyage.html');
      await page.getByText(/web-footed birds/).waitFor();
      await link(page, 'Read it in the book').click();
      await expectOnScreen(page, '.book-text mark', 'albatross');
      await expectTexts(page.locator('.book-text mark'), ['albatross']);

      await page.goto(`${BOOK}/read?at=9999999&mark=1`);
      await page.getByText('The book has no such place.').waitFor();
    });

    it('counts a selected word, and copies a passage with its citation and its address', async () => {
      const page = await visitors.open(`${BOOK}/read?chapters=3`, PHONE);
      await select(page, 'lantern');
      await page.getByText('lantern: 1 time in this book').waitFor();
      await page.getByText(/light in a transparent protective case/).waitFor();
      await expectAccessible(page);

      await select(page, 'old Magnus lit a lantern');
      await page.getByText('old Magnus lit a lantern: 1 time').waitFor();
      expect(await copied(page, 'Copy with citation')).toBe(
        '“old Magnus lit a lantern”\n— Anonymous, The Voyage (1850), chapter 3',
      );
      const other = await visitors.open(await copied(page, 'Copy its link'));
      await expectOnScreen(other, '.book-text p', 'lit a lantern');
      await link(page, 'Concordance').click();
      await expectTexts(page.locator('.hit mark'), ['old Magnus lit a lantern']);
    });

    it('has its outline split, renamed, renumbered and joined, and put back', async () => {
      await system.addBook('edited.html', VOYAGE);
      const found = await chaptersOf('edited.html');
      const page = await visitors.open('#/books/edited.html/read?chapters=3', PHONE);
      await select(page, 'Interlude');
      await button(page, 'Begin a chapter here').click();
      await expectValue(page.getByLabel('Number of entry 4'), '4');
      await page.getByLabel('Title of entry 1').fill('Prologue');
      await page.getByLabel('Number of entry 1').fill('');
      await button(page, 'Join entry 3 to the one before').click();
      await expectAccessible(page);
      await button(page, 'Save').click();
      await eventually(async () =>
        expect(await chaptersOf('edited.html')).toEqual(['null Prologue', found[1].replace('2', '1'), '2 Interlude']),
      );

      await page.locator('.book-text [data-chapter="2"]', { hasText: 'lit a lantern' }).waitFor();
      await page.getByRole('button', { name: 'Contents' }).click();
      await page.getByRole('link', { name: '2. Interlude' }).waitFor();
      await button(page, 'Correct the outline').click();
      await button(page, 'Undo every correction').click();
      await eventually(async () => expect(await chaptersOf('edited.html')).toEqual(found));
    });

    it('is charted by chapter, and narrowed by one picker for every tab and for games', async () => {
      const page = await visitors.open(BOOK);
      const charts = region(page, 'Chapter by chapter');
      await eventually(async () => expect(await charts.locator('svg a').count()).toBe(9));
      await settled(page);
      await expectAccessible(page);
      expect((await downloaded(page, 'Download the chapter measures as SVG')).text).toContain('Words not met before');

      await page.getByLabel('First chapter').selectOption('3');
      const { stats } = (await system.get('/v1/books/voyage.html?chapters=3')).body;
      await expectTexts(page.locator('.counts dd'), [stats.words.toLocaleString('en')]);
      expect(await link(page, 'Play with chapter 3').getAttribute('href')).toBe('#/play?books=voyage.html%2F3');
      await link(page, 'Compare').click();
      await expectTexts(region(page, 'Used more here').getByRole('link'), ['goat']);
      await expectTexts(region(page, 'Used more there').getByRole('link'), ['wave']);

      await page.getByLabel('First chapter').selectOption('2');
      await page.getByLabel('Last chapter').selectOption('The end');
      await expectTexts(region(page, 'Used more there').getByRole('link'), ['cart']);
      expect(page.url()).toContain('chapters=2-');
    });

    it('is searched as one types, by family or by case, and says what it did not understand', async () => {
      const page = await visitors.open(`${BOOK}/search`);
      const hits = page.locator('.hit mark');
      await page.getByRole('searchbox').pressSequentially('alba');
      await expectTexts(hits, ['albatross']);
      await page.getByRole('searchbox').fill('follow');
      await page.getByRole('switch', { name: 'All forms of a word' }).click();
      await expectTexts(hits, ['followed']);
      await eventually(async () => expect(await page.getByText('These hits begin with it.').count()).toBe(0));

      await page.goto(`${BOOK}/search?q=Quay&case=exact`);
      await page.getByRole('status').getByText('1 hit').waitFor();
      await page.getByRole('searchbox').fill('ship NEAR albatross');
      await page.locator('.hint', { hasText: 'NEAR' }).waitFor();

      await page.goto(`${BOOK}?chapters=1&group=family`);
      const words = region(page, 'Top words').getByRole('link');
      await link(words.page(), 'ishbel').waitFor();
      await link(page, 'speak').waitFor();
      await page.getByRole('switch', { name: 'Hide names' }).click();
      await link(page, 'ishbel').waitFor({ state: 'detached' });
    });
  });

  describe('a corpus', () => {
    const novel = (hero: string, style: string, thing: string) => `Then ${hero} ${style} the ${thing}. `.repeat(20);
    const NOVELS = {
      'Ash_Fields_1801.txt': novel('Tobit', 'walked slowly to', 'coach'),
      'Ash_Lanes_1808.txt': novel('Ansel', 'walked slowly to', 'coach'),
      'Birch_Smoke_1851.txt': novel('Odile', 'ran, and ran, and ran for', 'railway'),
      'Birch_Steam_1864.txt': novel('Perrin', 'ran, and ran, and ran for', 'railway'),
    };
    beforeAll(async () => {
      for (const name of ['voyage.html', 'edited.html']) await system.delete(`/v1/books/${name}?purge=true`);
      await Promise.all(Object.entries(NOVELS).map(([name, text]) => system.addBook(name, text)));
    });

    it('is catalogued from its names, charted by decade, and followed from a point to its hits', async () => {
      const page = await visitors.open('#/corpus/all/trends');
      await page.getByText('It fits 4 names.').waitFor();
      await button(page, 'Fill in the records').click();
      await page.getByRole('searchbox').fill('railway, coach');
      const point = page.getByRole('link', { name: /^railway, 1860s/ });
      await point.waitFor();
      await settled(page);
      await expectAccessible(page);

      const svg = await downloaded(page, 'Download the trends as SVG');
      expect(svg.text).toMatch(/<metadata>.*Birch_Steam_1864.*<\/metadata>/);
      expect(svg.text).not.toMatch(/var\(|href/);
      expect((await downloaded(page, 'Download the trends as PNG')).text).toMatch(/^.PNG/);
      expect((await downloaded(page, 'Download the trends as CSV')).text).toMatch(/\n1860,railway,20,/);

      await point.click();
      await page.getByRole('status').getByText('20 hits').waitFor();
      await expectTexts(page.locator('.hit-place bdi'), ['Birch_Steam_1864.txt']);
    });

    it('takes records that are typed or come in a spreadsheet, and keeps a choice under a name', async () => {
      const page = await visitors.open('#/catalogue', PHONE);
      await choose(page, { 'shelf.csv': 'Name;Place\nAsh_Fields_1801.txt;York\nLost.txt;Hull\n' });
      await page.getByText('1 record filled in. The library has no book named “Lost.txt”.').waitFor();
      await page.getByLabel('place of Ash_Lanes_1808.txt').fill('York');
      await page.keyboard.press('Enter');
      await eventually(async () =>
        expect(Object.values((await system.get('/v1/books/Ash_Lanes_1808.txt')).body.record)).toContain('York'),
      );
      await expectAccessible(page);

      await page.goto('#/corpus/all/matrix');
      await page.getByLabel('Field').selectOption({ index: 3 });
      await page.getByLabel('Value').fill('york');
      await button(page, 'Filter').click();
      await page.getByText('2 of 4 books').waitFor();
      const matrix = await downloaded(page, 'Download the matrix as JSON');
      expect(JSON.parse(matrix.text).rows.map(({ book }: any) => book)).toEqual([
        'Ash_Fields_1801.txt',
        'Ash_Lanes_1808.txt',
      ]);
      await settled(page);
      expect((await downloaded(page, 'Download the matrix as SVG')).text).toContain('tobit, Ash_Fields_1801: 142,857');
      await expectAccessible(page);
      await button(page, 'Save this choice…').click();
      await page.getByLabel('Name', { exact: true }).fill('Northern');
      await button(page, 'Save').click();
      await button(page, 'Saved as “Northern”').waitFor();

      const other = await visitors.open();
      await link(other, 'Northern').click();
      await other.getByText('2 of 4 books').waitFor();
    });

    it('compares two groups without their characters’ names, and shows who writes like whom', async () => {
      const page = await visitors.open('#/corpus/all/compare?where=author:Birch&againstWhere=author:Ash', {
        colorScheme: 'dark',
        ...PHONE,
      });
      const here = region(page, 'Used more here').getByRole('link');
      await expectTexts(here, ['ran', 'railway']);
      expect(await here.count()).toBe(2);
      await settled(page);
      await expectAccessible(page);

      await page.goto('#/corpus/all/likeness');
      await page.getByRole('link', { name: 'Birch_Smoke_1851', exact: true }).click();
      await expectTexts(region(page, 'Nearest books').getByRole('link'), ['Birch_Steam_1864.txt']);
      const leaves = await page.locator('.figure a text').allTextContents();
      expect(leaves.map(([initial]) => initial).join('')).toMatch(/AABB|BBAA/);
      await expectAccessible(page);
    });
  });
});
