import { listEntrySchema } from '@wordmill/contracts';
import { knowledgeOf } from '@wordmill/lexicon';
import { tokensOf } from '@wordmill/text';
import { ask, bookOf, CHAPTERS, flowed, NOVEL } from '../testing/lessons';
import { exportList } from './export';

const entriesOf = async (book, query = {}, against: any[] = []) =>
  (await ask(book, 'vocabulary', { limit: 'all', ...query }, against)).entries;
const lemmasOf = async (text: string) => (await entriesOf(await bookOf(text))).map(({ lemma }) => lemma).sort();

describe('the words worth teaching', () => {
  it('of a spelling list have meanings, and no sentence made of their neighbours', async () => {
    const words = 'harpoon lantern orchard satchel furnace meadow thicket goblet'.split(' ');
    const entries = await entriesOf(await bookOf(`${words.join('\n')}\n`));
    expect(entries.map(({ lemma }) => lemma).sort()).toEqual(words.sort());
    for (const entry of entries) expect(entry).toMatchObject({ definition: expect.any(String), sentence: null });
  });

  it('are one entry a family at the level, each with a meaning and a short sentence of the chapters', async () => {
    const entries = await entriesOf(await bookOf(NOVEL, { chapters: '2' }), { minBand: 4 });
    const tokens = tokensOf(CHAPTERS[1]!).map(({ word }) => word);
    expect(entries.length).toBeGreaterThan(30);
    expect(new Set(entries.map(({ lemma }) => knowledgeOf('en')!.lemmaOf(lemma))).size).toBe(entries.length);
    for (const { forms, count, band, firstChapter, definition, sentence } of entries) {
      const words = tokensOf(sentence).map(({ word }) => word);
      expect([band >= 4, firstChapter, typeof definition, words.length <= 28]).toEqual([true, 2, 'string', true]);
      expect(tokens.filter((word) => forms.includes(word))).toHaveLength(count);
      expect(words.filter((word) => forms.includes(word))).toHaveLength(1);
      expect(flowed(CHAPTERS[1]!)).toContain(sentence.replace(/^… | …$/g, ''));
    }
  });

  it('can be those that no earlier chapter has in any form', async () => {
    const [now, before] = ['They sold a lantern and a harpoon at dawn.', 'We saw two lanterns there.'];
    expect(await entriesOf(await bookOf(now), { new: true }, [await bookOf(before)])).toMatchObject([
      { lemma: 'harpoon' },
    ]);
  });

  it.each([
    ['a name', 'We gave the harpoon to Mr. Flask that day.'],
    ['an ethnic label', 'The heathen had a harpoon in his hand. A lascar stood by the door.'],
    ['dialect', "He took the harpoon away with him. Dey wuz gwine to ketch de pore man. He came 'stead of me."],
    ['a scanning error', 'He took tbe old rusty-looking harpoon down. It was in the comrnon room.'],
    ['an adverb of an easy word', 'He calmly took the harpoon down.'],
  ])('leave out %s', async (_, text) => {
    expect(await lemmasOf(text)).toEqual(['harpoon']);
  });

  it('quote a word that was broken at the end of a line whole, and no half of a speech’s quotation marks', async () => {
    const book = await bookOf('“Look there. He has a har-\npoon in his hand.” A harpoon!');
    expect(await entriesOf(book, { list: 'harpoon' })).toMatchObject([{ sentence: 'He has a harpoon in his hand.' }]);
  });

  it('are the teacher’s own when listed, with a notice for one that the text lacks', async () => {
    const { entries, notices } = await ask(await bookOf('The whales swam past the boat.'), 'vocabulary', {
      list: 'Whale,whales,oar',
    });
    expect(entries).toMatchObject([
      { lemma: 'whale', forms: ['whales'], count: 1 },
      { lemma: 'oar', count: 0, sentence: null, definition: expect.stringContaining('boat') },
    ]);
    expect(notices).toEqual(['The text does not have: oar.']);
  });

  it('have sentences alone in a language without meanings', async () => {
    const { entries, findings } = await ask(
      await bookOf('Старый рыбак вышел в море.', { language: 'ru' }),
      'vocabulary',
    );
    expect(entries).toContainEqual(
      expect.objectContaining({ lemma: 'рыбак', band: null, definition: null, sentence: 'Старый рыбак вышел в море.' }),
    );
    expect(findings).toMatchObject([{ code: 'no-meanings' }]);
  });
});

it('gives a name the chapter where a reader meets it, not the preface', async () => {
  const book = await bookOf(`PREFACE\n\nThis tells of Queequeg and of Ishmael.\n\n${NOVEL}`);
  const { names } = await ask(book, 'names', { limit: 'all' });
  const chapterOf = (name) => names.find(({ word }) => word === name).firstChapter;
  expect([names[0].word, chapterOf('queequeg'), chapterOf('ishmael')]).toEqual(['queequeg', 3, 1]);
});

describe('an exported list', () => {
  const entry = {
    lemma: 'oar',
    forms: ['oars'],
    definition: '=a <pole>\twith a\nblade',
    sentence: 'Take the oars, "now".',
  };
  const list = { title: 'Week <1>', language: 'en', entries: [listEntrySchema.parse(entry)] };

  it('keeps the teacher’s text as text in each format', () => {
    expect(exportList(list, 'quizlet').text).toBe('oar\t=a <pole> with a blade\n');
    expect(exportList(list, 'anki').text.split('\n').at(-2)).toBe(
      'oar\t=a &#60;pole&#62; with a blade<br><i>Take the <b>oars</b>, &#34;now&#34;.</i>',
    );
    expect(exportList(list, 'csv').text).toContain(`oar,,"'=a <pole>\twith a\nblade","Take the oars, ""now"".",`);
    expect(exportList(list, 'html').text).not.toMatch(/<pole>|<1>/);
  });

  it('gives a German noun its capital', () => {
    const entries = [listEntrySchema.parse({ lemma: 'kasten', sentence: 'Die Uhr stand auf dem Kasten.' })];
    expect(exportList({ title: 'A', language: 'de', entries }, 'quizlet').text).toMatch(/^Kasten\t/);
  });
});
