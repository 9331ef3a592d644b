import { eventually } from './harness';
import { expectAccessible, inBrowser, PHONE, settled } from './harness/browser';
import { button, choose, downloaded, expectTexts, expectValue, link, region } from './harness/library-pages';

const HARBOUR = `The old ship came into the harbour at dawn. A white gull followed the old ship.
The captain saw the gull and the gull saw the captain. Rain fell on the harbour all day.
At night the old ship left, and a grey gull slept on the mast.`;
const ORCHARD = `The farmer walked into the orchard at dawn. An apple fell, and then another apple.
The farmer put each apple in a basket. Rain fell on the orchard all day, and a gull flew over.`;
const PICTURE = Buffer.from('89504e470d0a1a0a00000000', 'hex');
const HOSTILE = '<img src=x onerror=alert(1)>';

inBrowser('the web app', (system, visitors) => {
  const wordsOf = async (name: string) => (await system.get(`/v1/books/${encodeURIComponent(name)}`)).body.stats?.words;

  describe('the library', () => {
    it('offers a sample while it is empty, takes files, and says why one fails', async () => {
      const page = await visitors.open();
      await button(page, 'Play a game with it').waitFor();
      await expectAccessible(page);
      await choose(page, {
        'Smith, Letters.txt': 'one two three',
        'photo.txt': PICTURE,
      });
      await page.getByText('1 of 2 files added, 1 failed').waitFor();
      expect(await page.getByRole('alert').innerText()).toContain('PNG image');
      await link(page, 'Smith Letters.txt').waitFor();
      expect(await button(page, 'Play a game with it').count()).toBe(0);
      await link(page, 'Open it').click();
      await expectTexts(page.locator('.counts dd'), ['3', '3', '1']);
    });

    it('takes a dropped file and a pasted text', async () => {
      const page = await visitors.open();
      await button(page, 'Paste text').click();
      await page.getByLabel('Text', { exact: true }).fill('Row, row, row your boat, gently down the stream.');
      await button(page, 'Add to the library').click();
      await link(page, 'Row row row your boat').waitFor();

      const dataTransfer = await page.evaluateHandle(() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(['let it fall'], 'dropped.txt'));
        return transfer;
      });
      await page.dispatchEvent('h1', 'drop', { dataTransfer });
      await eventually(async () =>
        expect([await wordsOf('Row row row your boat'), await wordsOf('dropped.txt')]).toEqual([9, 3]),
      );
    });

    it('asks before it replaces or deletes a book', async () => {
      await system.addBook('draft.txt', 'first');
      const page = await visitors.open();
      const dialog = page.getByRole('dialog');
      await choose(page, { 'draft.txt': 'the second' });
      await button(dialog, 'Cancel').click();
      await choose(page, { 'draft.txt': 'the third one' });
      await button(dialog, 'Keep both').click();
      await link(page, 'Open it').waitFor();
      expect([await wordsOf('draft.txt'), await wordsOf('draft (2).txt')]).toEqual([1, 3]);

      await choose(page, { 'draft.txt': 'and now a fourth' });
      await button(dialog, 'Replace').click();
      await page.getByText('Added, with 4 words.').waitFor();
      await button(page, 'Delete draft.txt').click();
      expect(await wordsOf('draft.txt')).toBe(4);
      await button(dialog, 'Delete').click();
      await link(page, 'draft.txt').waitFor({ state: 'detached' });
      expect((await system.get('/v1/books/draft.txt')).status).toBe(404);
    });

    it('sends a file again after the connection was lost', async () => {
      visitors.tolerate(/ERR_INTERNET_DISCONNECTED/);
      const page = await visitors.open();
      await settled(page);
      await page.context().setOffline(true);
      await choose(page, { 'patient.txt': 'better late' });
      const again = button(region(page, 'Uploads'), 'Try again');
      await again.waitFor();
      await page.context().setOffline(false);
      await again.click();
      await page.getByText('Added, with 2 words.').waitFor();
    });

    it('finds the book that was stored when only the answer was lost', async () => {
      visitors.tolerate(/ERR_CONNECTION_RESET/);
      const page = await visitors.open();
      await page.route(
        /books\/stored.txt/,
        async (route) => {
          await system.addBook('stored.txt', 'it did arrive');
          await route.abort('connectionreset');
        },
        { times: 1 },
      );
      await choose(page, { 'stored.txt': 'it did arrive' });
      await button(region(page, 'Uploads'), 'Try again').click();
      await page.getByText('Added, with 3 words.').waitFor();
      expect((await system.get('/v1/books?prefix=stored')).body.books).toHaveLength(1);
    });

    it('keeps both of two files of one name, and warns of an empty one', async () => {
      await system.addBook('twin.txt', 'old');
      const page = await visitors.open();
      await choose(page, [
        ['twin.txt', 'the first'],
        ['twin.txt', 'and the second'],
        ['blank.txt', ''],
      ]);
      await button(page.getByRole('dialog'), 'Replace').click();
      await page.getByText('3 of 3 files added').waitFor();
      expect([await wordsOf('twin.txt'), await wordsOf('twin (2).txt')]).toEqual([2, 3]);
      await page.getByText('Added under a new name, with 3 words.').waitFor();
      expect(await page.getByRole('alert').innerText()).toContain('it is empty');
    });

    it('keeps a pasted text while another name is chosen', async () => {
      await system.addBook('notes', 'mine');
      const page = await visitors.open();
      await button(page, 'Paste text').click();
      await page.getByLabel('Text', { exact: true }).fill('typed with care');
      await page.getByLabel('Name', { exact: true }).fill('notes');
      await button(page, 'Add to the library').click();
      await page.getByText('already has a book named “notes”').waitFor();
      await page.getByLabel('Name', { exact: true }).fill('more notes');
      await button(page, 'Add to the library').click();
      await eventually(async () => expect([await wordsOf('notes'), await wordsOf('more notes')]).toEqual([1, 3]));
    });

    it('names every book that it will delete, in sight or not, and brings one back or purges it', async () => {
      await Promise.all(['seen.txt', 'hidden.txt'].map((name) => system.addBook(name, 'two words')));
      const page = await visitors.open('#/?find=.txt');
      await page.getByLabel('Select seen.txt').check();
      await page.getByLabel('Select hidden.txt').check();
      await page.getByLabel('Find a book').fill('seen');
      await button(page, 'Delete').click();
      await expectTexts(page.getByRole('dialog').getByRole('listitem'), ['seen.txt', 'hidden.txt']);
      await button(page.getByRole('dialog'), 'Delete').click();

      await page.getByText('Recently deleted', { exact: true }).click();
      await button(page, 'Bring back seen.txt').click();
      await link(page, 'seen.txt').waitFor();
      await button(page, 'Purge hidden.txt').click();
      await button(page.getByRole('dialog'), 'Purge').click();
      await button(page, 'Purge hidden.txt').waitFor({ state: 'detached' });
      expect((await system.post('/v1/deleted-books/hidden.txt/restore')).status).toBe(404);
    });

    it('shows only the new figures of a book that is replaced while open, and lets a failure be closed', async () => {
      await system.addBook('open.txt', 'apple apple pear');
      const page = await visitors.open('#/books/open.txt');
      const words = region(page, 'Top words').getByRole('link');
      await expectTexts(words, ['apple', 'pear']);
      await system.addBook('open.txt', 'plum plum plum fig fig lime');
      await page.getByRole('switch', { name: 'Hide stop words' }).click();
      await expectTexts(words, ['plum', 'fig']);
      await expectTexts(page.locator('.counts dd'), ['6', '3']);
      await expectTexts(region(page, 'Measures').locator('dd'), ['6']);

      await system.put('/v1/books/open.txt?wait=30', PICTURE);
      await link(page, 'Downloads').click();
      await button(page.getByRole('alert'), 'Close').click();
      await page.reload();
      await page.locator('.offers').waitFor();
      expect(await page.getByRole('alert').count()).toBe(0);
    });

    it('shows markup in a name or a text as it is written', async () => {
      const page = await visitors.open();
      await choose(page, { [HOSTILE]: `Beware of ${HOSTILE} in a book.` });
      await link(page, 'Open it').click();
      await page.getByRole('heading', { name: HOSTILE, exact: true }).waitFor();
      await link(page, 'onerror').click();
      await page.locator('.hit').getByText(`Beware of ${HOSTILE} in a book.`).waitFor();
      expect(await page.locator('main img').count()).toBe(0);
    });
  });

  describe('with two books', () => {
    beforeAll(() => Promise.all([system.addBook('harbour.txt', HARBOUR), system.addBook('orchard.txt', ORCHARD)]));

    it('charts the top words, with or without stop words, and remembers a list of one’s own, which also applies alone', async () => {
      const page = await visitors.open('#/books/harbour.txt');
      const words = region(page, 'Top words').getByRole('link');
      await expectTexts(words, ['gull', 'old', 'ship']);
      await button(page, 'Your own…').click();
      await page.getByLabel('Words to hide').fill('Gull;\nold');
      await button(page, 'Save').click();
      await page.reload();
      await expectTexts(words, ['ship', 'captain']);
      await page.getByRole('switch', { name: 'Hide stop words' }).click();
      await expectTexts(words, ['the', 'ship']);
      await page.getByRole('switch', { name: 'Hide your own' }).click();
      await expectTexts(words, ['the', 'gull']);
      expect(await link(page, 'Play with this book').getAttribute('href')).toBe('#/play?books=harbour.txt');
    });

    it('searches, sorts the hits, reads on from a place in the plot, and goes back', async () => {
      const page = await visitors.open('#/books/harbour.txt/search');
      const hits = page.locator('.hit mark');
      await page.getByRole('searchbox').fill('* gull');
      await page.keyboard.press('Enter');
      await expectTexts(hits, ['white gull', 'the gull', 'the gull', 'grey gull']);
      await page.getByRole('radio', { name: 'By hit' }).click();
      await expectTexts(hits, ['grey gull', 'the gull', 'the gull', 'white gull']);
      await hits.first().click();
      await page.getByText('harbour.txt, sentence 5').waitFor();

      const strip = page.getByRole('slider');
      await strip.click({ position: { x: (await strip.boundingBox())!.width * 0.3, y: 10 } });
      await expectTexts(hits, ['the gull', 'the gull', 'grey gull']);

      await page.getByRole('searchbox').fill('albatross');
      await page.keyboard.press('Enter');
      await page.getByText('Nothing matches “albatross”.').waitFor();
      await page.goBack();
      await expectValue(page.getByRole('searchbox'), '* gull');
    });

    it('lists phrases, compares, and reads several books as one', async () => {
      const page = await visitors.open('#/books/harbour.txt/phrases');
      await expectTexts(page.getByRole('rowheader'), ['old ship']);
      await link(page, 'Compare').click();
      await page.getByRole('checkbox', { name: 'orchard.txt' }).click();
      await expectTexts(region(page, 'Side by side').getByRole('link'), ['harbour.txt', 'orchard.txt']);
      await expectTexts(region(page, 'Used more here').getByRole('link'), ['old', 'ship']);
      await expectTexts(region(page, 'Used more there').getByRole('link'), ['apple']);

      await link(page, 'Library').click();
      await page.getByLabel('Select harbour.txt').check();
      await page.getByLabel('Select orchard.txt').check();
      await link(page, 'Study together').click();
      await link(page, 'dawn').click();
      await expectTexts(page.locator('.hit-place bdi'), ['harbour.txt', 'orchard.txt']);
    });

    it('counts a phrase alike in the list and in its search', async () => {
      await system.addBook('echo.txt', 'A dark night came. A dark night went. It was dark. Night fell.');
      const page = await visitors.open('#/books/echo.txt/phrases');
      await expectTexts(page.getByRole('row', { name: 'dark night' }).locator('.number'), ['2']);
      await link(page, 'dark night').click();
      await page.getByRole('status').getByText('2 hits').waitFor();
      await page.getByRole('switch', { name: 'Within a sentence' }).click();
      await page.getByRole('status').getByText('3 hits').waitFor();
    });

    it('says in a sentence which value is out of range', async () => {
      const page = await visitors.open('#/books/harbour.txt/search?q=a,b,c,d,e,f,g,h,i,j,k');
      await expectTexts(page.getByRole('alert'), ['The search can have at most 10 entries.']);
    });

    it('saves the two sides of a comparison under two names', async () => {
      const page = await visitors.open('#/books/harbour.txt/compare?against=orchard.txt');
      expect([
        await downloaded(page, 'Download the keywords here as CSV'),
        await downloaded(page, 'Download the keywords there as CSV'),
      ]).toEqual([
        { name: 'harbour-keywords-here.csv', text: expect.stringContaining('\nship,') },
        { name: 'harbour-keywords-there.csv', text: expect.stringContaining('\napple,') },
      ]);
    });

    it('downloads what is shown, and whole tables', async () => {
      const page = await visitors.open('#/books/harbour.txt/search?q=captain');
      const lines = await downloaded(page, 'Download the concordance as JSON');
      expect(JSON.parse(lines.text).lines.map(({ match }: any) => match)).toEqual(['captain', 'captain']);
      await link(page, 'Downloads').click();
      const words = await downloaded(page, 'Download the words as CSV');
      expect(words).toEqual({ name: 'harbour-words.csv', text: expect.stringMatching(/\ngull,4,/) });
      expect((await downloaded(page, 'Download the report as text')).text).toMatch(/Sentences\s+5/);
    });

    it('encodes as one types, and cracks the message of a link, and keeps the key that it found', async () => {
      const page = await visitors.open('#/cipher');
      await page.getByLabel('Plain message').fill('Meet me at the zoo');
      await button(page, 'One more').click();
      await expectValue(page.getByLabel('Encoded'), 'Miix qi ex xli dss');
      await page.getByRole('img', { name: 'With key 4, a is written as e' }).waitFor();
      await page.getByRole('switch').click();
      await button(page, 'Swap').click();
      await expectValue(page.getByLabel('Secret message'), 'Qiix qi ex xli dss');
      await expectValue(page.getByLabel('Decoded'), 'Meet me at the zoo');

      await page.goto('#/cipher?mode=crack&text=GUR+JUNYR+VF+JUVGR');
      await expectValue(page.getByLabel('Decoded'), 'THE WHALE IS WHITE');
      expect(await page.getByRole('radio', { name: 'Key 13' }).isChecked()).toBe(true);
      await page.getByRole('radio', { name: 'Decode' }).click();
      await expectValue(page.getByRole('slider'), '13');
    });

    it('prints the puzzle sheet, and not the page around it, by its button or by Ctrl-P', async () => {
      const page = await visitors.open('#/books/harbour.txt/puzzles');
      await page.frameLocator('iframe').getByRole('heading').first().waitFor();
      await eventually(async () => expect(await page.evaluate('frames[0].document.adoptedStyleSheets.length')).toBe(1));
      await page.evaluate('window.prints = 0; frames[0].print = () => window.prints++; undefined');
      await button(page, 'Print').click();
      await page.keyboard.press('Control+p');
      await page.frameLocator('iframe').getByRole('heading').first().click();
      await page.keyboard.press('Control+p');
      await eventually(async () => expect(await page.evaluate('window.prints')).toBe(3));
    });

    it('names its own controls where the server’s advice names options of the API', async () => {
      const header = '*** START OF THE PROJECT GUTENBERG EBOOK HARBOUR ***\n';
      await system.addBook('licensed.txt', header + HARBOUR);
      const page = await visitors.open('#/books/licensed.txt');
      await page.getByText('To count them, add the book again with “Reading options”.').waitFor();
      await page.goto('#/cipher?mode=crack&text=GUR+JUNYR&uppercase=false');
      await page.getByText('unless “Move uppercase letters too” is on').waitFor();
      await system.delete('/v1/books/licensed.txt');
    });

    it('finds words in English, or in a book with their sentence', async () => {
      const page = await visitors.open('#/words?mode=anagram');
      const words = page.locator('.found button');
      await page.getByLabel('Letters to rearrange').fill('dirty room');
      await expectTexts(words, ['dormitory']);
      await page.getByText('Words from').click();
      await page.getByRole('checkbox', { name: 'harbour.txt' }).click();
      await page.getByRole('radio', { name: 'Pattern' }).click();
      await page.getByLabel('Shape of the word').fill('?a?n');
      await expectTexts(words, ['dawn', 'rain']);
      await button(page, 'rain').click();
      await page.getByRole('dialog').getByText('Rain fell on the harbour all day.').waitFor();

      await page.goto('#/words?mode=pattern&q=well-kn*');
      await page.getByText('Hyphens separate words, so no word holds one').waitFor();
      await page.goto('#/words?mode=check&q=well-known');
      await page.getByText('Hyphens separate words, so check each part').waitFor();
    });

    it.each([
      ['dark, on a phone', { colorScheme: 'dark', ...PHONE }] as const,
      ['light, on a desktop', { colorScheme: 'light' }] as const,
    ])('has nothing that axe finds serious: %s', async (_, options) => {
      const page = await visitors.open('#/', options);
      const views = {
        '#/': '.book-card',
        '#/books/harbour.txt': '.strip',
        '#/books/harbour.txt/search?q=gull,ship': '.hit',
        '#/books/harbour.txt/search?q=gull&view=nearby': '.chart',
        '#/books/harbour.txt/phrases': '.controls ~ .loaded .chart',
        '#/books/harbour.txt/compare?against=orchard.txt': '.scroller',
        '#/books/harbour.txt/puzzles': 'iframe',
        '#/books/harbour.txt/downloads': '.offers',
        '#/books/missing.txt': '[role=alert]',
        '#/cipher?mode=crack&text=wkh+zkdoh': '.candidates',
        '#/words?q=gull': '.found',
      };
      for (const [address, landmark] of Object.entries(views)) {
        await page.goto(address);
        await page.locator(landmark).first().waitFor();
        await settled(page);
        await expectAccessible(page);
      }
    });
  });
});
