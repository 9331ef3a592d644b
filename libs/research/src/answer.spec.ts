import { openText } from '@wordmill/books';
import { tableQuestionSchema } from '@wordmill/contracts';
import { answerQuestion } from './answer';
import { researchBook } from './corpus/open';
import { bookOf } from './testing/books';

async function textOf(question, corpus, against = [] as any[]) {
  let text = '';
  for await (const piece of await answerQuestion(tableQuestionSchema.parse(question), { corpus, against }))
    text += piece;
  return text;
}
const ask = async (question, corpus, against?) => JSON.parse(await textOf(question, corpus, against));
const csv = async (question, corpus) =>
  (await textOf({ ...question, format: 'csv' }, corpus)).slice(1).trimEnd().split('\n');
const open = async (text, name = 'book') => researchBook(name, await openText(text, { language: 'en' }));
const wordsIn = (rows) => rows.map(({ word }) => word);

describe('questions about chapters', () => {
  const chapters = [
    'The ship sailed. The sea was calm.',
    'A whale rose from the sea.',
    'The whale dived, and the whale was gone.',
  ];
  const pieces = chapters.map((text, i) => `Chapter ${i + 1}\n\n${text}\n\n`);
  const startOf = (chapter) => pieces.slice(0, chapter).join('').length;
  const structure = {
    headings: pieces.map((_, i) => ({ offset: startOf(i), level: 1, title: `Chapter ${i + 1}` })),
    pages: [
      { offset: 0, label: 'ix' },
      { offset: startOf(2), label: '1' },
    ],
    italics: [],
  };
  const novel = () => openText(pieces.join(''), { language: 'en', structure });

  it('cite each hit by chapter and page, in an excerpt as in its book', async () => {
    const book = await novel();
    const cited = [
      { chapter: 2, page: 'ix', position: 13 },
      { chapter: 3, page: '1', position: 21 },
      { chapter: 3, page: '1', position: 25 },
    ];
    const question = { kind: 'concordance', q: 'whale' };
    expect((await ask(question, [researchBook('novel', book)])).lines).toMatchObject(cited);
    expect((await ask(question, [researchBook('novel/3', await book.excerpt('3'))])).lines).toMatchObject(
      cited.slice(1),
    );
    expect((await csv(question, [researchBook('novel', book)]))[0]).toMatch(/,percent,chapter,page,provenance$/);
  });

  it('count hits in each chapter', async () => {
    const { parts } = await ask({ kind: 'dispersion', q: 'whale,sea', parts: 'chapters' }, [
      researchBook('novel', await novel()),
    ]);
    expect(parts).toMatchObject([
      { chapter: 1, from: 1, to: 9, counts: [0, 1] },
      { chapter: 2, position: 10, counts: [1, 1] },
      { chapter: 3, to: 27, counts: [2, 0] },
    ]);
  });

  it('measure each chapter as its own text, and count the words that are new in it', async () => {
    const { chapters: rows } = await ask({ kind: 'chapter-measures' }, [researchBook('novel', await novel())]);
    expect(rows.map(({ newWords }) => newWords)).toEqual([8, 5, 4]);
    for (const [i, piece] of pieces.entries()) {
      const { tokens, distinct, sentences, fleschReadingEase } = await ask({ kind: 'measures' }, [await open(piece)]);
      expect(rows[i]).toMatchObject({ number: i + 1, tokens, distinct, sentences, fleschReadingEase });
    }
  });
});

describe('lists', () => {
  const will = 'We met Will and Darcy, and then Will saw Darcy, and so Will went. ';

  it('leave out names, but not a word that is a name in one book only', async () => {
    const [named, plain] = [await open(will.repeat(3)), await open('They will come, and they will go. '.repeat(9))];
    const listed = async (corpus) => wordsIn((await ask({ kind: 'words', names: 'skip' }, corpus)).words);
    expect(await listed([named])).toEqual(['and', 'met', 'saw', 'so', 'then', 'we', 'went']);
    expect(await listed([named, plain])).toContain('will');
    expect(await listed([named, plain])).not.toContain('darcy');
    const { phrases } = await ask({ kind: 'phrases', names: 'skip' }, [named]);
    expect(phrases.map(({ phrase }) => phrase)).toEqual(['and so', 'and then', 'we met']);
  });

  it('count a family as its head', async () => {
    const corpus = [bookOf('The whale goes. The whales went. Ships sink, ships sank.'), bookOf('Whales, whales.')];
    const group = 'family';
    expect((await ask({ kind: 'words', group }, corpus)).words[0]).toMatchObject({ word: 'whale', count: 4, books: 2 });
    expect((await ask({ kind: 'phrases', group }, corpus)).phrases).toMatchObject([
      { phrase: 'ship sink' },
      { phrase: 'the whale' },
      { phrase: 'whale go' },
    ]);
    const { collocates } = await ask({ kind: 'collocates', q: 'whale', match: 'family', span: 1, group }, corpus);
    expect(collocates).toMatchObject([{ word: 'go', count: 2, overall: 2 }, { word: 'the' }]);
    expect((await ask({ kind: 'keywords', group }, [corpus[0]], [corpus[1]])).keywords[0]).toMatchObject({
      word: 'go',
      count: 2,
    });
  });

  it('say so where families are not known', async () => {
    const { findings, notices, total } = await ask({ kind: 'concordance', q: 'va', match: 'family' }, [
      bookOf('Il va.', { language: 'fr' }),
    ]);
    expect({ findings, total }).toEqual({ findings: [{ code: 'no-families', detail: notices[0] }], total: 1 });
  });

  it('count a phrase as often as its search finds it, under the same rule for sentences', async () => {
    const corpus = [bookOf('The old man rowed. He was old. Man overboard! An old man swam.')];
    for (const [within, count] of [
      ['sentence', 2],
      ['text', 3],
    ]) {
      expect((await ask({ kind: 'phrases', within }, corpus)).phrases).toMatchObject([{ phrase: 'old man', count }]);
      expect((await ask({ kind: 'concordance', q: 'old man', within }, corpus)).total).toBe(count);
    }
  });
});

describe('keywords', () => {
  it('against `english` are weighed against everyday use, not a list', async () => {
    const english = { ...bookOf('harpoon the you'), builtIn: true };
    const { keywords } = await ask(
      { kind: 'keywords' },
      [bookOf("You don't see the harpoon, you know. You do.")],
      [english],
    );
    expect(keywords[0].word).toBe('harpoon');
    expect(keywords.find(({ word }) => word === 'you').againstPerMillion).toBeGreaterThan(10_000);
    expect(keywords.find(({ word }) => word === "don't").againstPerMillion).toBeGreaterThan(1000);
  });

  it('can be held to those that many books share', async () => {
    const corpus = [bookOf('emma emma emma tea'), bookOf('tea ball'), bookOf('tea')];
    const list = async (minRange) => (await ask({ kind: 'keywords', minRange }, corpus, [bookOf('sea ship')])).keywords;
    expect(wordsIn(await list(0))).toEqual(['emma', 'tea', 'ball']);
    expect(await list(0.5)).toMatchObject([{ word: 'tea', range: 1 }]);
  });
});

describe('questions about a catalogue', () => {
  const corpus = [
    bookOf('railway coach coach book', { name: 'a', record: { Year: 1851, author: 'Eliot' } }),
    bookOf('railway railway', { name: 'b', record: { year: '1860', author: 'Collins' } }),
    bookOf('coach coach coach coach', { name: 'c', record: { year: 1859, author: 'eliot' } }),
    bookOf('coach', { name: 'd' }),
  ];

  it('follow words by decade, and name the books that have no year', async () => {
    const { points, notices } = await ask({ kind: 'trends', q: 'railway', by: 'year', step: 10 }, corpus);
    expect(points).toEqual([
      {
        group: 1850,
        term: 'railway',
        count: 1,
        tokens: 8,
        perMillion: 125_000,
        books: 2,
        range: 1,
        where: 'year:1850-1859',
      },
      {
        group: 1860,
        term: 'railway',
        count: 2,
        tokens: 2,
        perMillion: 1e6,
        books: 1,
        range: 1,
        where: 'year:1860-1869',
      },
    ]);
    expect(notices).toEqual([expect.stringContaining('"d"')]);
  });

  it('group by any field, whatever its case, and refuse one that no book has', async () => {
    const { points } = await ask({ kind: 'trends', q: 'coach', by: 'Author' }, corpus);
    expect(points).toMatchObject([
      { group: 'Collins', count: 0 },
      { group: 'Eliot', count: 6 },
    ]);
    await expect(ask({ kind: 'trends', q: 'coach', by: 'autor' }, corpus)).rejects.toMatchObject({
      code: 'unknown-field',
      message: expect.stringContaining('"author"'),
    });
  });

  it('give a matrix whose columns all have names of their own', async () => {
    expect(await ask({ kind: 'matrix', words: 2 }, corpus.slice(0, 2))).toMatchObject({
      words: ['railway', 'coach'],
      rows: [
        { book: 'a', tokens: 4, counts: [1, 2] },
        { book: 'b', tokens: 2, counts: [2, 0] },
      ],
    });
    expect(await csv({ kind: 'matrix' }, corpus.slice(0, 2))).toEqual([
      '(book),tokens,railway,coach,book,provenance',
      expect.stringMatching(/^a,4,1,2,1,"/),
      'b,2,2,0,0,',
    ]);
  });

  // The figures are SciPy's: pdist and linkage(method='ward') of zscore(rates, ddof=1).
  it.each([
    [
      'cosine',
      [0.0, 1.431402, 1.555856, 0.127124],
      [
        [0, 3, 0.127124, 2],
        [1, 2, 1.510148, 2],
        [4, 5, 1.82195, 4],
      ],
    ],
    [
      'burrows',
      [0.0, 1.413342, 1.061161, 0.471114],
      [
        [0, 3, 0.471114, 2],
        [2, 4, 1.110388, 3],
        [1, 5, 1.882067, 4],
      ],
    ],
  ])('measure %s Delta, and cluster by it', async (method, row, tree) => {
    const answer = await ask({ kind: 'distances', method }, [
      ...corpus.slice(0, 3),
      bookOf('coach coach book', { name: 'e' }),
    ]);
    expect(answer.distances[0]).toEqual(row);
    expect(answer.tree.map(Object.values)).toEqual(tree);
    expect(answer.nearest[0][0]).toBe(3);
  });
});

it('leaves a quotation that begins with a dash alone when the guard is off', async () => {
  const line = async (guard) => (await csv({ kind: 'concordance', q: 'no', guard }, [bookOf('- Oh no')]))[1];
  expect(await line('on')).toMatch(/^'- Oh ,no,/);
  expect(await line('off')).toMatch(/^- Oh ,no,/);
});
