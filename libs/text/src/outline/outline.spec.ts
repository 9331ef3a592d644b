import fc from 'fast-check';
import { bytesSource, findOutline, MAX_HEADINGS } from '../index';
import { mixedText } from '../testing/texts';
import { labelOf } from './labels';
import { LAST } from './numbers';

const PARAGRAPH =
  'The tide went out, and nobody on the quay had much to say about it,\nthough all of them watched.\n\n';
const BODY = PARAGRAPH.repeat(20);

/** A book from its blocks, where `~` stands for a few pages of prose. */
const bookOf = (blocks: string) => blocks.replaceAll('|', '\n\n').replaceAll('~', BODY.trim());

async function outlineOf(text: string, headings?: Parameters<typeof findOutline>[1]) {
  const entries = await findOutline(bytesSource(Buffer.from(text)), headings);
  return entries
    .map(({ number, part, title }) => `${number ?? '-'} ${part ? `[${part}] ` : ''}${title}`.trim())
    .join(' | ');
}

describe('a heading’s label', () => {
  it.each([
    ['CHAPTER XLIV. The Storm', 'chapter', 44],
    ['Chapter iv.', 'chapter', 4],
    ['Chapter Twenty-One', 'chapter', 21],
    ['Chapter One Hundred and Two', 'chapter', 102],
    ['CHAPTER THE LAST', 'chapter', LAST],
    ['THE THIRTIETH CHAPTER', 'chapter', 30],
    ['Chapitre quatre-vingt-dix-septième', 'chapter', 97],
    ['DEUXIÈME PARTIE', 'part', 2],
    ['Einundzwanzigstes Kapitel', 'chapter', 21],
    ['3. Kapitel: Der Sturm', 'chapter', 3],
    ['Capítulo treinta y dos', 'chapter', 32],
    ['CAPÍTULO DECIMOTERCERO', 'chapter', 13],
    ['Глава двадцать третья', 'chapter', 23],
    ['ТОМ ВТОРОЙ', 'volume', 2],
    ['第一百零八回　宴桃園', 'chapter', 108],
    ['第五一回', 'chapter', 51],
    ['卷之三', 'volume', 3],
    ['STAVE II: THE FIRST OF THE THREE SPIRITS', 'piece', 2],
    ['ACT V', 'piece', 5],
    ['— 7 —', 'bare', 7],
  ])('is read in “%s”', (line, rank, number) => {
    expect(labelOf(line)).toMatchObject({ rank, number });
  });

  it.each([
    'Part of the plan',
    'Chapter two was dull.',
    'I went home.',
    'One Day',
    '3.14',
    '1880',
    '第一回見面，他就走了。',
  ])('is not read in “%s”', (line) => expect(labelOf(line)).toBeUndefined());
});

describe('the outline of a plain text', () => {
  it.each([
    ['has one entry without chapters', '~|THE END', '-'],
    ['has chapters however short', 'Chapter 1|Rain.|Chapter 2|Sun.', '1 Chapter 1 | 2 Chapter 2'],
    ['needs no blank lines', 'Chapter 1\nRain fell.\nChapter 2\nSun.', '1 Chapter 1 | 2 Chapter 2'],
    ['takes a title from the line below', 'I|The Quay|~|II|The Sea|~', '1 I: The Quay | 2 II: The Sea'],
    [
      'counts on through volumes',
      'VOLUME I|CHAPTER I|~|CHAPTER II|~|VOLUME II|CHAPTER I|~',
      '1 [VOLUME I] CHAPTER I | 2 [VOLUME I] CHAPTER II | 3 [VOLUME II] CHAPTER I',
    ],
    [
      'lists what is no chapter without a number',
      'A Title|PREFACE|~|Letter 1|~|Chapter 1|~|Chapter 2|~|Epilogue|~',
      '- | - PREFACE | - Letter 1 | 1 Chapter 1 | 2 Chapter 2 | - Epilogue',
    ],
    [
      'passes over a table of contents',
      'CONTENTS|Chapter 1. Ebb|Chapter 2. Flood|Epilogue|~|Chapter 1. Ebb|~|Chapter 2. Flood|~',
      '- CONTENTS | 1 Chapter 1. Ebb | 2 Chapter 2. Flood',
    ],
    ['passes over one at the end', 'I|~|II|~|III|~|Table\nI\nII\nIII', '1 I | 2 II | 3 III'],
    ['has staves', 'STAVE ONE|~|STAVE TWO|~', '1 STAVE ONE | 2 STAVE TWO'],
    ['has acts, not scenes', 'ACT I|SCENE I|~|SCENE II|~|ACT II|SCENE I|~', '1 ACT I | 2 ACT II'],
    ['has books where there are no chapters', 'BOOK I|~|BOOK II|~', '1 BOOK I | 2 BOOK II'],
    ['leaves sections inside their chapter', 'Chapter 1|I|~|II|~|III|~|Chapter 2|~', '1 Chapter 1 | 2 Chapter 2'],
    ['bears a misprinted number', 'I|~|II|~|VIII|~|IV|~|V|~', '1 I | 2 II | 3 VIII | 4 IV | 5 V'],
    [
      'bears a change of style',
      'TALE I. EBB|~|TALE II. FLOOD|~|III. CALM|~',
      '1 TALE I. EBB | 2 TALE II. FLOOD | 3 III. CALM',
    ],
    ['takes no stanzas for chapters', '~|~|I.|A line,\nand one more.|II.|A line,\nand the last.|~|~', '-'],
    ['takes no page numbers for chapters', '~|1|and so|~|2|went on|~|3|to the end|~', '-'],
    ['has stories without numbers', 'EBB|~|FLOOD|~|SLACK WATER|~', '1 EBB | 2 FLOOD | 3 SLACK WATER'],
    ['takes no speakers for stories', 'ANN|~|BOB|~|ANN|~|BOB|~', '-'],
    ['has Chinese chapters', '第一回　出海\n天亮了。\n第二回　歸來\n天黑了。', '1 第一回 出海 | 2 第二回 歸來'],
  ])('%s', async (_, blocks, outline) => {
    for (const lineEnd of ['\n', '\r\n', '\r']) {
      expect(await outlineOf(bookOf(blocks).replaceAll('\n', lineEnd))).toBe(outline);
    }
  });

  it('finds a heading wherever it lies against the edge of a read', async () => {
    const filler = PARAGRAPH.repeat(11_000);
    for (let shift = -12; shift <= 2; shift += 2) {
      const first = `Chapter 1\n\n${filler}`.slice(0, 2 ** 20 + shift);
      const entries = await findOutline(bytesSource(Buffer.from(`${first}\n\nChapter 2\n\n${BODY}`)));
      expect(entries.map(({ offset }) => offset)).toEqual([0, first.length + 2]);
    }
  });

  it('stops at the limit on headings', async () => {
    const text = Array.from({ length: MAX_HEADINGS + 5 }, (_, i) => `Chapter ${i + 1}\n\nRain.\n\n`).join('');
    expect(await findOutline(bytesSource(Buffer.from(text)))).toHaveLength(MAX_HEADINGS);
  });

  it('tiles any text, with chapters numbered from one', async () => {
    const heading = fc.constantFrom(
      'Chapter 1',
      'Chapter 2',
      'I',
      'II',
      'PART I',
      'BOOK II',
      'PREFACE',
      'Epilogue',
      '~',
    );
    const property = fc.asyncProperty(fc.array(fc.oneof(heading, heading, mixedText)), async (blocks) => {
      const entries = await findOutline(bytesSource(Buffer.from(bookOf(blocks.join('|')))));
      const offsets = entries.map(({ offset }) => offset);
      const numbers = entries.flatMap(({ number }) => number ?? []);
      expect(offsets).toEqual([...new Set([0, ...offsets])].sort((a, b) => a - b));
      expect(numbers).toEqual(numbers.map((_, i) => i + 1));
    });
    await fc.assert(property, { seed: 6, numRuns: 100 });
  });
});

describe('the outline of a file with headings', () => {
  it.each([
    ['has the highest level with several', '#Tides|##Ebb|~|###Mud|~|##Flood|~', '- Tides | 1 Ebb | 2 Flood'],
    ['has parts above its chapters', '#Part One|##Ebb|~|#Part Two|##Flood|~', '1 [Part One] Ebb | 2 [Part Two] Flood'],
    [
      'joins a number to its title',
      '#Chapter I|##Ebb|~|#Chapter II|##Flood|~',
      '1 Chapter I: Ebb | 2 Chapter II: Flood',
    ],
    [
      'numbers only the chapters',
      '#Tides|#To the Reader|~|#1. Ebb|~|#2. Flood|~|#Index|~',
      '- Tides | - To the Reader | 1 1. Ebb | 2 2. Flood | - Index',
    ],
    ['reads the text if they show no chapters', '#Tides|Chapter 1|~|Chapter 2|~', '- | 1 Chapter 1 | 2 Chapter 2'],
  ])('%s', async (_, blocks, outline) => {
    let text = '';
    const headings = [];
    for (const block of blocks.split('|')) {
      const title = block.replace(/^#+/, '');
      if (title !== block) headings.push({ offset: text.length, level: block.length - title.length, title });
      text += `${bookOf(title)}\n\n`;
    }
    expect(await outlineOf(text, { headings })).toBe(outline);
  });
});
