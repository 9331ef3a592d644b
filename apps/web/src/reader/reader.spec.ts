import fc from 'fast-check';
import { join, renumber, split } from './outline';
import { keepsItsLines, runsOf } from './typeset';

const plain = { position: 1, heading: false, italics: [], chapter: null, page: null, pages: [] };

describe('setting a paragraph', () => {
  it('sets each letter as the file says, however italics, a mark and page turns overlap', () => {
    const place = fc.nat(26);
    const stretch = fc.tuple(place, place).map(([a, b]) => ({ start: Math.min(a, b), end: Math.max(a, b) }));
    const text = 'abcdefghijklmnopqrstuvwxyz';
    fc.assert(
      fc.property(fc.array(stretch), stretch, fc.uniqueArray(place), (italics, mark, turns) => {
        const pages = turns.sort((a, b) => a - b).map((start) => ({ start, label: `p${start}` }));
        const runs = runsOf({ ...plain, text, italics, mark, page: 'first', pages }, false);
        expect(
          runs.flatMap((run) => [...run.text].map((letter) => [letter, run.italic, run.marked, run.page])),
        ).toEqual(
          [...text].map((letter, at) => [
            letter,
            italics.some(({ start, end }) => start <= at && at < end),
            mark.start <= at && at < mark.end,
            pages.filter(({ start }) => start <= at).at(-1)?.label ?? 'first',
          ]),
        );
      }),
      { seed: 16 },
    );
  });

  it('reads underscores round words as italics, and leaves those of a blank or an identifier', () => {
    const runs = runsOf({ ...plain, text: '_You_ may, Mr. ____ of snake_case_town, _if you\nlike_.' }, true);
    expect(runs.map(({ text, italic }) => (italic && text ? `<${text}>` : text)).join('')).toBe(
      '<You> may, Mr. ____ of snake_case_town, <if you\nlike>.',
    );
  });

  it('keeps the lines of verse, and lets wrapped prose flow, in Chinese with no space', () => {
    const [prose, chinese] = ['word '.repeat(14), '字'.repeat(35)];
    expect(['The tide is low,\nthe boats are in.', `${prose}\nend`, `${chinese}\n字`].map(keepsItsLines)).toEqual([
      true,
      false,
      false,
    ]);
    expect(runsOf({ ...plain, text: `${chinese}\r\n字` }, true)[0]!.text).toBe(`${chinese}字`);
  });
});

describe('correcting an outline', () => {
  const entries = [null, 1, 2, null, 3].map((number, i) => ({ number, title: '', part: 'One', position: 10 * i + 1 }));
  const numbers = (outline: { number: number | null }[]) => outline.map(({ number }) => number);

  it('lets later chapters follow a new number, and close the gap of a chapter that has gone', () => {
    expect(numbers(renumber(entries, 1, 7))).toEqual([null, 7, 8, null, 9]);
    expect(numbers(renumber(entries, 1, null))).toEqual([null, null, 1, null, 2]);
    expect(numbers(join(entries, 2))).toEqual([null, 1, null, 2]);
  });

  it('begins a chapter within another, in its volume, or in place of an entry that begins there', () => {
    expect(split(entries, { position: 15, title: 'New' })[2]).toEqual({
      number: 2,
      title: 'New',
      part: 'One',
      position: 15,
    });
    expect(numbers(split(entries, { position: 15, title: '' }))).toEqual([null, 1, 2, 3, null, 4]);
    expect(numbers(split(entries, { position: 1, title: '' }))).toEqual([1, 2, 3, null, 4]);
  });
});
