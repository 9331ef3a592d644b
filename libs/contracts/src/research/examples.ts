const book = {
  name: 'harbour.txt',
  hash: '9f'.repeat(32),
  language: 'en',
  options: { boilerplate: 'skip' },
  tokenRules: 1,
};

function example(kind: string, query: object, reply: object): { query: object; reply: object } {
  const provenance = { release: '1.0.0', question: { kind, ...query }, books: [book] };
  return { query, reply: { ...reply, notices: [], findings: [], provenance } };
}

const firstOf = (total: number): object => ({ total, next: '1' });

const measures = {
  tokens: 20_000,
  distinct: 3000,
  hapaxes: 1500,
  sentences: 1000,
  wordsPerSentence: 20,
  lettersPerWord: 4.2,
  readingMinutes: 84.03,
  typeTokenRatio: 0.15,
  movingTypeTokenRatio: 0.71,
  fleschReadingEase: 76.56,
  fleschKincaidGrade: 7.55,
  colemanLiau: 7.42,
};

/** One exchange of each kind about an imagined book, for the API document. */
export const researchExamples = {
  concordance: example(
    'concordance',
    { q: 'white whale*', context: 20, limit: 1 },
    {
      lines: [
        {
          left: 'the harbour a ',
          match: 'white whale',
          right: ' rose slowly.',
          book: book.name,
          position: 801,
          sentence: 40,
          percent: 4,
          length: 2,
          chapter: 1,
          page: null,
        },
      ],
      ...firstOf(12),
    },
  ),
  dispersion: example(
    'dispersion',
    { q: 'whale', parts: 2 },
    {
      parts: [
        { book: book.name, from: 1, to: 10_000, position: 1, counts: [10] },
        { book: book.name, from: 10_001, to: 20_000, position: 10_001, counts: [30] },
      ],
      terms: [{ q: 'whale', total: 40, perMillion: 2000, range: 2, deviation: 0.25 }],
    },
  ),
  phrases: example(
    'phrases',
    { size: 2, stopwords: 'skip', limit: 1 },
    { phrases: [{ phrase: 'white whale', count: 12, perMillion: 600, books: 1 }], minCount: 2, ...firstOf(310) },
  ),
  collocates: example(
    'collocates',
    { q: 'whale', limit: 1 },
    {
      collocates: [
        { word: 'white', count: 12, left: 12, right: 0, overall: 20, logLikelihood: 67.291, logRatio: 6.2, p: 0.0001 },
      ],
      ...firstOf(25),
    },
  ),
  keywords: example(
    'keywords',
    { against: 'orchard.txt', limit: 1 },
    {
      keywords: [
        {
          word: 'whale',
          count: 40,
          againstCount: 20,
          perMillion: 2000,
          againstPerMillion: 500,
          range: 1,
          logLikelihood: 27.726,
          logRatio: 2,
          p: 0.0001,
        },
      ],
      ...firstOf(1800),
    },
  ),
  measures: example('measures', {}, { ...measures, books: [{ book: book.name, ...measures }] }),
  'chapter-measures': example(
    'chapter-measures',
    {},
    {
      chapters: [
        {
          number: 1,
          title: 'The Quay',
          position: 1,
          tokens: 2000,
          distinct: 700,
          newWords: 700,
          sentences: 100,
          wordsPerSentence: 20,
          fleschReadingEase: 76.56,
        },
      ],
    },
  ),
  trends: example(
    'trends',
    { q: 'railway', by: 'year', step: 10 },
    {
      points: [
        {
          group: 1850,
          term: 'railway',
          count: 4,
          tokens: 20_000,
          perMillion: 200,
          books: 1,
          range: 1,
          where: 'year:1850-1859',
        },
      ],
    },
  ),
  matrix: example(
    'matrix',
    { words: 2 },
    { words: ['the', 'and'], rows: [{ book: book.name, tokens: 20_000, counts: [1300, 600] }] },
  ),
  distances: example(
    'distances',
    { books: `${book.name},orchard.txt` },
    {
      books: [book.name, 'orchard.txt'],
      distances: [
        [0, 2],
        [2, 0],
      ],
      nearest: [[1], [0]],
      tree: [{ left: 0, right: 1, distance: 2, size: 2 }],
    },
  ),
  words: example(
    'words',
    { stopwords: 'skip', limit: 1 },
    { words: [{ word: 'whale', count: 40, perMillion: 2000, books: 1 }], ...firstOf(2800) },
  ),
};

export const EXAMPLE_BOOK = book.name;
