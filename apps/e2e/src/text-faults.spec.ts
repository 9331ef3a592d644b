import { wordmill } from './harness/command';

type Case = [rule: string, file: string | Buffer, stats: object, counts?: Record<string, number>, flags?: string[]];

const GUTENBERG = `Terms of use apply.
*** START OF THE PROJECT GUTENBERG EBOOK MOLES ***
Moles dig deep.
*** END OF THE PROJECT GUTENBERG EBOOK MOLES ***
Please give.
`;

// Each of these is a fault that some other text tool has had. They go the whole way from a file's bytes to its figures.
const CASES: Case[] = [
  ['takes a curly apostrophe for a straight one', "She’d go if she'd time", { tokens: 5 }, { "she'd": 2 }],
  ['parts tokens at a dash, which is no token itself', 'Snow–wet snow – lay', { words: 4, tokens: 4 }, { snow: 2 }],
  ['parts words at no-break spaces', 'six\u202fold\u00a0oaks', { words: 3, tokens: 3 }],
  ['takes no byte inside a letter for a space', 'làbas Åland', { words: 2, tokens: 2 }],
  ['keeps a byte-order mark out of the first word', '\ufeffMill by mill', { words: 3 }, { mill: 2 }],
  ['reads UTF-16', Buffer.from('\ufeffA naïve plan.', 'utf16le'), { words: 3 }, { naïve: 1 }],
  [
    'reads the punctuation of Windows-1252',
    Buffer.from('Don\x92t wait\x97run', 'latin1'),
    { tokens: 3 },
    { "don't": 1 },
  ],
  ['sees through a soft hyphen', 'win\u00addow window', { tokens: 2 }, { window: 2 }],
  ['takes an accent alike, composed or not', 'se\u0301ance séance', { distinct: 1 }, { séance: 2 }],
  ['spells out ligatures', 'ﬂour flour', { distinct: 1 }, { flour: 2 }],
  ['drops the underscores that mark italics', 'so _so_ cold', { tokens: 3 }, { so: 2 }],
  [
    'counts words that objects inherit',
    'Constructor __proto__ constructor',
    {},
    { constructor: 2, proto: 1, valueof: 0 },
  ],
  ['lowers a dotted capital I to a plain one', 'İnci inci', { distinct: 1 }, { inci: 2 }],
  [
    'finds a noun behind an elided article',
    'L’eau, une eau, presqu’île',
    {},
    { eau: 2, "presqu'île": 1 },
    ['--language', 'fr'],
  ],
  ['finds the words and sentences of Chinese', '我喝茶。鱼游了！', { sentences: 2 }, { 鱼: 1 }],
  ["leaves out Project Gutenberg's header and licence", GUTENBERG, { words: 3, sentences: 1 }, { gutenberg: 0 }],
  ['keeps a text that only speaks of Project Gutenberg', 'I like Project Gutenberg.', { words: 4 }],
  ['takes an ellipsis for a pause', 'Yes ... or no.', { tokens: 3, sentences: 1, sentencesByPunctuation: 2 }],
  [
    'goes on after a title or a decimal point',
    'Mr. Fox ran 2.5 miles. Good.',
    { sentences: 2, sentencesByPunctuation: 4 },
  ],
  ['finds nothing in an empty file', '', { words: 0, sentences: 0, sentencesByPunctuation: 0, top: [] }],
  ['counts each sentence of a quotation', '“Come in. Shut the door.”', { sentences: 2 }],
  ['goes on over a wrapped line', 'A cart\r\nrolled by.', { words: 4, sentences: 1 }],
];

describe('reading and counting a file', () => {
  for (const [rule, input, stats, counts = {}, flags = []] of CASES) {
    it(rule, async () => {
      const found = JSON.parse((await wordmill(['analyse', '--json', ...flags], { input })).stdout);
      expect(found).toMatchObject(stats);
      const vocabulary = new Map(found.top.map(({ word, count }) => [word, count]));
      expect(Object.keys(counts).map((word) => [word, vocabulary.get(word) ?? 0])).toEqual(Object.entries(counts));
    });
  }
});
