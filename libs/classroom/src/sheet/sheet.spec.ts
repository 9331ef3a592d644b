import { decode } from '@wordmill/cipher';
import { PUZZLE_KINDS } from '@wordmill/contracts';
import { isSlur } from '@wordmill/lexicon';
import { sameLetters } from '@wordmill/puzzles';
import { tokensOf } from '@wordmill/text';
import { ask, bookOf, CHAPTERS, flowed, NOVEL } from '../testing/lessons';

const wordsOf = (text: string) => tokensOf(text).map(({ word }) => word);
const byKind = (puzzles) => Object.fromEntries(puzzles.map(({ kind, items }) => [kind, items]));
const sheetOf = async (book, query = {}, against: any[] = []) =>
  byKind((await ask(book, 'sheet', query, against)).puzzles);
const answersOf = (items) => items.map(({ answer }) => answer);
const ALL = { puzzles: PUZZLE_KINDS.join() };

describe('a sheet of two chapters', () => {
  const text = CHAPTERS.slice(0, 2).join('\n\n');
  const vocabulary = new Set(wordsOf(text));
  let book, sheet;
  beforeAll(async () => {
    book = await bookOf(NOVEL, { chapters: '1-2' });
    sheet = await sheetOf(book, ALL);
  });

  it('has the four first puzzles unless others are asked for, and is the same for the same seed', async () => {
    const usual = await sheetOf(book);
    expect(Object.entries<any>(usual).map(([kind, items]) => `${items.length} ${kind}`)).toEqual([
      '8 gaps',
      '6 shuffles',
      '3 ladders',
      '1 cipher',
    ]);
    expect(await sheetOf(book)).toEqual(usual);
    expect((await sheetOf(book, { seed: '2' })).gaps).not.toEqual(usual.gaps);
  });

  it('takes every word and sentence from those chapters, and asks for no name', async () => {
    expect(Object.keys(sheet)).toEqual(PUZZLE_KINDS);
    const answers = answersOf(Object.values(sheet).flat());
    expect(answers.flatMap(wordsOf).filter((word) => !vocabulary.has(word))).toEqual([]);
    expect((await ask(book, 'names', { limit: 'all' })).names.filter(({ word }) => answers.includes(word))).toEqual([]);
    for (const { prompt, answer } of sheet.gaps) {
      expect(flowed(text).toLowerCase()).toContain(
        prompt
          .replace('_____', answer)
          .replace(/^… | …$/g, '')
          .toLowerCase(),
      );
    }
  });

  it.each([
    {},
    { list: 'ship,sailor,street,water,voyage,passenger,whale,night,deck,money', puzzles: 'gaps,matching,crossword' },
  ])('shows no answer in a sentence or a clue, with %j', async (query) => {
    const { gaps, matching, crossword, cipher = [], shuffles = [] } = await sheetOf(book, { ...ALL, ...query });
    const shown = [...gaps, ...matching, ...crossword].map(({ prompt }) => prompt).concat(answersOf(cipher));
    const answers = answersOf([...gaps, ...matching, ...crossword, ...shuffles]);
    expect(shown.flatMap(wordsOf).filter((word) => answers.includes(word))).toEqual([]);
  });

  it('shuffles words that have one answer, sets ladders of single steps, and enciphers a sentence', () => {
    for (const { prompt, answer } of sheet.shuffles) {
      expect(prompt).not.toBe(answer);
      expect([...vocabulary].filter((other) => sameLetters(other, prompt))).toEqual([answer]);
    }
    for (const path of answersOf(sheet.ladders).map(wordsOf)) {
      const changes = path.slice(1).map((word, i) => [...word].filter((letter, at) => letter !== path[i][at]).length);
      expect(new Set(changes)).toEqual(new Set([1]));
    }
    const [{ prompt, answer }] = sheet.cipher;
    expect(flowed(text)).toContain(answer);
    expect(Array.from({ length: 25 }, (_, i) => decode(prompt, i + 1))).toContain(answer.toLowerCase());
  });

  it('asks for just the words of a list, as they were typed', async () => {
    const list = ['passengers', 'ship', 'voyage'];
    const listed = await sheetOf(book, { list, puzzles: 'gaps,matching,wordsearch' });
    expect(Object.values(listed).map((items) => answersOf(items).sort())).toEqual([list, list, list]);
  });

  it('uses a kept list’s own meanings and sentences', async () => {
    const entries = [
      { lemma: 'ship', definition: 'a big boat', sentence: 'Our ship is late.' },
      { lemma: 'grommet', definition: 'a ring of rope' },
    ];
    const { gaps, matching } = await sheetOf(book, { entries, puzzles: 'gaps,matching' });
    expect(gaps).toEqual([{ prompt: 'Our _____ is late.', answer: 'ship' }]);
    expect(matching.map(({ prompt }) => prompt).sort()).toEqual(['a big boat', 'a ring of rope']);
  });

  it.each(['gaps', 'shuffles', 'ladders', 'cipher'])('swaps one item of the %s and leaves the others', async (kind) => {
    const itemsOf = async (query) =>
      Object.values<any>(await sheetOf(book, query))
        .flat()
        .map(({ prompt }) => prompt);
    const [item] = (await sheetOf(book))[kind];
    const words = wordsOf(item.answer);
    const swap = kind === 'cipher' ? words.sort((a, b) => b.length - a.length)[0] : words[0];
    const [before, after] = [await itemsOf({}), await itemsOf({ swap })];
    expect([before.filter((prompt) => !after.includes(prompt)), after.length]).toEqual([[item.prompt], before.length]);
  });

  it('has versions A and B with the same words in other places', async () => {
    const { puzzles, versionB } = await ask(book, 'sheet', { puzzles: 'gaps,wordsearch', version: 'both' });
    expect(answersOf(versionB[0].items)).not.toEqual(answersOf(puzzles[0].items));
    expect(answersOf(versionB[0].items).sort()).toEqual(answersOf(puzzles[0].items).sort());
    expect(versionB[1].grid).not.toEqual(puzzles[1].grid);
  });

  it('has an excluded word nowhere, in any form, not even in the small print or a ladder', async () => {
    const exclude = [...answersOf(sheet.gaps), ...answersOf(sheet.ladders).flatMap(wordsOf), 'ships'];
    const page = await ask(book, 'sheet', { ...ALL, exclude, format: 'html' });
    const printed = wordsOf(
      [/<footer>(.*)</.exec(page)![1], JSON.stringify(Object.values(await sheetOf(book, { ...ALL, exclude })))].join(
        ' ',
      ),
    );
    expect(printed.filter((word) => [...exclude, 'ship'].includes(word) && word !== 'row' && word !== 'down')).toEqual(
      [],
    );
  });

  it('keeps the answers off the pupils’ page, and a title as text', async () => {
    const pageOf = (part) => ask(book, 'sheet', { ...ALL, part, format: 'html', title: '<img src=x>' });
    const [puzzles, answers] = [await pageOf('puzzles'), await pageOf('answers')];
    for (const answer of answersOf([...sheet.shuffles, ...sheet.crossword])) {
      expect([wordsOf(answers).includes(answer), wordsOf(puzzles.split('</style>')[1]).includes(answer)]).toEqual([
        true,
        false,
      ]);
    }
    expect(puzzles).not.toMatch(/Answer key|<u>|<img/);
  });
});

describe('a sheet of a short text', () => {
  it('has no ladder of words that the text lacks, and says so', async () => {
    const { puzzles, notices } = await ask(await bookOf('A lantern burned beside the gate all night.'), 'sheet');
    expect(byKind(puzzles).ladders).toBeUndefined();
    expect(notices).toContain('Word Step is left out: the book has too few words that differ by one letter.');
  });

  it('shows no slur, as a word or in a sentence', async () => {
    const book = await bookOf(
      `${'The bastard hid the lantern under the old bridge. '.repeat(9)}A lantern burned beside the gate all night.`,
    );
    const sheet = await sheetOf(book, ALL);
    expect(sheet.gaps).toHaveLength(1);
    expect(wordsOf(JSON.stringify(sheet)).filter(isSlur)).toEqual([]);
  });

  it('takes its words against other books when given some', async () => {
    const book = await bookOf('We saw the harbour at dawn. They had a lantern at dawn.');
    expect(answersOf((await sheetOf(book, {}, [await bookOf('Harbour dawn, harbour dawn.')])).gaps)).toEqual([
      'lantern',
    ]);
  });

  it('is refused if there is no word to ask for', async () => {
    await expect(sheetOf(await bookOf('It is as it is.'))).rejects.toMatchObject({ code: 'too-little-text' });
  });

  it('is clued by sentences in another language, without what its script cannot have', async () => {
    const book = await bookOf('Старый рыбак вышел в море рано утром. Вечером лодка вернулась к берегу с уловом.', {
      language: 'ru',
    });
    const page = await ask(book, 'sheet', {
      list: 'рыбак,лодка',
      puzzles: 'crossword,wordsearch,cipher',
      format: 'html',
    });
    expect(page).toMatch(/Crossword<\/h2>.*вышел в море.*Word search<\/h2>.*Secret sentence is left out/s);
  });
});
