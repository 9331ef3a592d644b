import { inBothModes } from './harness';

const TALE = `CHAPTER 1. The Inn

We met old Ahab at the inn. A lantern burned beside the gate all night. The sailor threw his harpoon at the great fish.

CHAPTER 2. The Ship

In the morning Ahab called for Starbuck, and Starbuck came. Two lanterns hung from the mast. He kept his books in a satchel of brown leather.

CHAPTER 3. The Forge

The smith worked at his anvil until the fire was white.
`;

inBothModes('the words of a book', (system) => {
  const get = async (path: string) => (await system.get(`/v1/${path}`)).body;
  const lemmasOf = async (query: string) =>
    (await get(`books/tale.txt/vocabulary?${query}`)).entries.map(({ lemma }) => lemma).sort();
  beforeAll(() => system.addBook('tale.txt', TALE));

  it('have a lemma, a band and senses, however they are typed', async () => {
    const oars = await get('dictionary/OARS/meaning');
    expect(oars).toMatchObject({ word: 'oars', lemma: 'oar', band: 3 });
    expect(oars.senses[0]).toEqual({ partOfSpeech: 'noun', definition: expect.stringContaining('boat') });
    expect(await get('dictionary/zzyzzx/meaning')).toMatchObject({ lemma: 'zzyzzx', senses: [] });
    expect((await get('dictionary/chat/meaning?language=fr')).notices).toHaveLength(1);
  });

  it('are told from its names, in the whole book or in some chapters', async () => {
    expect((await get('books/tale.txt/names')).names).toMatchObject([
      { word: 'ahab', count: 2, firstChapter: 1 },
      { word: 'starbuck', count: 2, firstChapter: 2 },
    ]);
    expect((await get('books/tale.txt/names?chapters=1')).names).toMatchObject([{ word: 'ahab', count: 1 }]);
    expect(await get('books/tale.txt/names?chapters=9')).toMatchObject({ status: 422, code: 'unknown-chapter' });
  });

  it('are listed for a class by level and chapters, or only where they are new', async () => {
    expect(await lemmasOf('chapters=2')).toEqual(['lantern', 'mast', 'satchel']);
    expect(await lemmasOf('chapters=2&new=true')).toEqual(['mast', 'satchel']);
    expect(await lemmasOf('chapters=2&minBand=2&maxBand=2')).toEqual(['leather']);
    expect(await get('books/tale.txt/vocabulary?list=lanterns&format=csv')).toMatch(
      /\nlantern,lanterns lantern,2,\d,1,noun,/,
    );
  });

  it('are kept as a list that outlasts a restart, is exported, and makes a sheet of its own chapters', async () => {
    const { entries } = await get('books/tale.txt/vocabulary?chapters=2');
    const list = { title: 'Week 2', book: 'tale.txt/2', language: 'en', entries };
    const {
      status,
      body: { id },
    } = await system.post('/v1/lists', list);
    const changed = [{ lemma: 'lantern' }, { lemma: 'mast', definition: 'what holds a sail up' }];
    expect([status, (await system.put(`/v1/lists/${id}`, { ...list, entries: changed })).status]).toEqual([201, 200]);
    await system.restart();

    expect((await get('lists?book=tale.txt')).lists).toMatchObject([{ id, title: 'Week 2', words: 2 }]);
    expect((await get('lists?book=other.txt')).lists).toEqual([]);
    expect(await get(`lists/${id}/export?format=quizlet`)).toBe('lantern\t\nmast\twhat holds a sail up\n');
    const { puzzles } = await get(`books/tale.txt/sheet.json?listId=${id}&puzzles=matching`);
    expect(puzzles[0].items).toEqual(
      expect.arrayContaining([
        { answer: 'mast', prompt: 'what holds a sail up' },
        { answer: 'lanterns', prompt: 'Two _____ hung from the […].' },
      ]),
    );

    expect((await system.delete(`/v1/lists/${id}`)).status).toBe(204);
    for (const gone of [await system.get(`/v1/lists/${id}`), await system.put(`/v1/lists/${id}`, list)]) {
      expect(gone.body).toMatchObject({ status: 404, code: 'unknown-list' });
    }
  });
});
