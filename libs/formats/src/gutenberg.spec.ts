import fc from 'fast-check';
import { epub } from './testing/files';
import { read } from './testing/read';

const START = '*** START OF THE PROJECT GUTENBERG EBOOK OWLS ***';
const END = '*** END OF THE PROJECT GUTENBERG EBOOK OWLS ***';
const book = (start: string, end: string) => `Licence wörds.\n\n${start}\n\nOwls hunt.\n\n${end}\n\nDonate now.\n`;
const BODY = ['Owls', 'hunt.'];

describe("Project Gutenberg's boilerplate", () => {
  it.each([
    [START, END],
    ['*** START OF THIS PROJECT GUTENBERG EBOOK OWLS ***', '*** END OF THIS PROJECT GUTENBERG EBOOK OWLS ***'],
    ['***START OF THE PROJECT GUTENBERG EBOOK OWLS***', '***END OF THE PROJECT GUTENBERG EBOOK OWLS***'],
    [' *** Start of the Project Gutenberg eBook, Owls ***', ' *** End of the Project Gutenberg eBook, Owls ***'],
    ['*** START OF THE PROJECT GUTENBERG EBOOK OWLS AND\nOTHER BIRDS ***', END],
    ['*** START OF THE COPYRIGHTED PROJECT GUTENBERG EBOOK OWLS', '*** START: FULL LICENSE ***'],
    [
      `${START}\n\n\nProduced by volunteers of the\nProofreading Team`,
      `End of Project Gutenberg’s Owls, by\nAnon\n\n${END}`,
    ],
    [`${START}\n\nE-text prepared by volunteers`, `End of the Project Gutenberg EBook of Owls\n\n\n${END}`],
    [
      '***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\nTerms.\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*',
      'End of Project Gutenberg Etext of Owls',
    ],
    ['*END THE SMALL PRINT! FOR PUBLIC DOMAIN EBOOKS*Ver.02/11/02*END*', 'End of this Project Gutenberg Etext'],
    ['*SMALL PRINT! Ver.12.12.00 FOR COPYRIGHT PROTECTED ETEXTS*END*', 'Ende dieses Projekt Gutenberg Etextes'],
    [START, `${END}\n\n*END THE SMALL PRINT! FOR PUBLIC DOMAIN EBOOKS*Ver.02/11/02*END*`],
  ])('is left out between %j and %j, with any line ends', async (start, end) => {
    for (const lineEnd of ['\n', '\r\n', '\r']) {
      const prepared = await read(book(start, end).replaceAll('\n', lineEnd));
      expect(prepared).toMatchObject({ words: BODY, file: undefined, notices: [expect.stringContaining('Gutenberg')] });
    }
  });

  it('is left out when the markers touch the text', async () => {
    expect((await read(`Licence words.\n${START}\nOwls hunt.\n${END}\nDonate now.\n`)).words).toEqual(BODY);
  });

  it('is left out when only its closing line remains', async () => {
    expect((await read('Owls hunt.\n\nEnd of the Project Gutenberg EBook of Owls\n')).words).toEqual(BODY);
  });

  it('is left out of HTML, EPUB and UTF-16', async () => {
    const header = `<section><p>Licence.</p><div><span>${START.replace(' OF', '\n  OF')}</span></div></section>`;
    const footer = `<div>${END}</div><p>Donate now.</p>`;
    expect((await read(`<html>${header}<p>Owls hunt.</p>${footer}`)).words).toEqual(BODY);
    expect((await read(epub({ a: header, b: '<p>Owls hunt.</p>', c: footer }))).words).toEqual(BODY);
    expect((await read(Buffer.from(`\ufeff${book(START, END)}`, 'utf16le'))).words).toEqual(BODY);
  });

  it('is found at both ends of a long book', async () => {
    const { words } = await read(book(START, END).replace('Owls hunt.', 'Owls hunt.\n'.repeat(50_000)));
    expect([words.length, words[0], words.at(-1)]).toEqual([100_000, ...BODY]);
  });

  const whole = (title: string, body: string) =>
    `\ufeffThe Project Gutenberg eBook of ${title}\n\nTitle: ${title}\n  and more\n\nAuthor: Anon\nRelease date: May 1, 2001\n\n${START}\n${body}\n` +
    `End of Project Gutenberg's ${title}\n\n${END}\nDonate to Project Gutenberg, and hear about new eBooks.\n`;

  it('gives the title and the author, but not the date of the transcription', async () => {
    expect((await read(whole('Owls', 'So.'))).record).toEqual({ title: 'Owls and more', author: 'Anon' });
    expect((await read(`Original publication: London, 1902\n${START}\nSo.`)).record).toEqual({ year: 1902 });
  });

  it('is left out of each of several joined files, and other texts among them stay', async () => {
    const files = [
      [whole('Owls', 'one'), 'one'],
      [whole('Mice', 'two '.repeat(20_000)).trimEnd(), 'two '.repeat(20_000)],
      ['\nMy notes.\n', 'My notes.'],
    ];
    const property = fc.asyncProperty(fc.array(fc.constantFrom(...files), { maxLength: 4 }), async (joined) => {
      const { words } = await read(joined.map(([file]) => file).join(''));
      expect(words.join(' ') === joined.map(([, body]) => body!.trim()).join(' ')).toBe(true);
    });
    await fc.assert(property, { seed: 6, numRuns: 40 });
    expect((await read(book(START, END).repeat(2))).words).toEqual([...BODY, ...BODY]);
  });

  it('includes [Illustration] tags, but not their captions', async () => {
    const text =
      'Owls\n\n[Illustration]\n\n[Illustration: An owl [1]\nat dusk\n]\n\n[Illustrations of birds] an illustration';
    const { words, findings } = await read(text);
    expect(words.join(' ')).toBe('Owls An owl [1] at dusk [Illustrations of birds] an illustration');
    expect(findings).toMatchObject([{ code: 'illustrations-skipped' }]);
    expect(await read(text, { boilerplate: 'keep' })).toMatchObject({ text, file: undefined });
  });

  it('stays with boilerplate=keep', async () => {
    const text = book(START, END);
    expect(await read(text, { boilerplate: 'keep' })).toMatchObject({ text, notices: [] });
  });

  it.each([
    'Project Gutenberg keeps old books.',
    'Produced by the mill.\n\nRead the small print! Project Gutenberg has some.',
    `Each file has a line such as ${START} near its top.`,
  ])('is not seen in %j', async (text) => {
    expect(await read(text)).toMatchObject({ text, notices: [] });
  });
});
