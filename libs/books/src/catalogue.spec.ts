import { meetsCondition } from '@wordmill/contracts';
import fc from 'fast-check';
import { editRecord, namePattern, readCatalogue } from './catalogue';

const read = (csv: string | Buffer) => readCatalogue(Buffer.from(csv));

describe("a spreadsheet's catalogue", () => {
  const edits = [
    { name: 'emma.txt', record: { author: 'Austen, Jane', year: 1815 } },
    { name: 'jane.txt', record: { author: 'Brontë' } },
  ];

  it.each([
    ['commas', 'name,author,year\nemma.txt,"Austen, Jane",1815\njane.txt,Brontë,'],
    [
      'semicolons, capitals and spaces',
      '\ufeffName ; AUTHOR;Year\r\nemma.txt; Austen, Jane ;1815\r\njane.txt;Brontë\r\n',
    ],
    [
      'a title and empty rows',
      'Novels, by name\n\t\t\nname\tauthor\tyear\n\nemma.txt\tAusten, Jane\t1815\n\t\t\njane.txt\tBrontë\t',
    ],
    ['a hint of its separator', 'sep=|\nyear|file|author\n1815|novels/emma.txt|Austen, Jane\n|jane.txt|Brontë'],
    ['UTF-16', Buffer.from('\ufeffname\tauthor\tyear\nemma.txt\tAusten, Jane\t1815\njane.txt\tBrontë', 'utf16le')],
  ])('reads the same with %s', async (_, csv) => {
    expect(await read(csv)).toEqual(edits);
  });

  it('keeps whatever a quoted cell holds', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'aé",;\t|\n ') }).map((text) => `x${text}y`);
    const property = fc.asyncProperty(cell, fc.constantFrom(...',;\t|'), async (note, separator) => {
      const csv = `name${separator}note\na${separator}"${note.replaceAll('"', '""')}"\n`;
      expect(await read(csv)).toEqual([{ name: 'a', record: { note } }]);
    });
    await fc.assert(property, { seed: 1 });
  });

  it.each([
    ['title,author\nEmma,Austen', /no column headed "name"/],
    ['name,year,Year\na,1,2', /Two columns are headed "year"/],
    ['name,author\na,Austen, Jane', /Row 2 has more cells/],
    ['name,author\na,"Austen\nb,Eliot', /Row 2 has a quotation mark/],
    ['name,year\na,1815\na,1816', /Row 3 gives a another year/],
  ])('%j is refused, with the cause', async (csv, cause) => {
    await expect(read(csv)).rejects.toThrow(cause);
  });
});

describe('a pattern over names', () => {
  it.each([
    ['{author}_{title}_{year}', 'Hardy_Far_From_1874.txt', { author: 'Hardy', title: 'Far_From', year: 1874 }],
    ['{title} ({year})', 'Emma (1815.0)', { title: 'Emma', year: 1815 }],
    ['{} - {Title} ({year})', '007 - Dr. No (1958).epub', { title: 'Dr. No', year: 1958 }],
    ['{author}_{title}.txt', 'Eliot_Romola.txt', { author: 'Eliot', title: 'Romola' }],
    ['{author}_{title}_{year}', 'Eliot_Romola.txt', undefined],
  ])('%s reads %s', (pattern, name, record) => {
    expect(namePattern(pattern)(name)).toEqual(record);
  });

  it.each(['author', '{a}{b}', '{a'])('%s is refused', (pattern) => {
    expect(() => namePattern(pattern)).toThrow(/pattern/);
  });
});

describe('a record', () => {
  it('has one field for names that differ in case, and a limit', () => {
    expect(editRecord({ Genre: 'myth', shelf: 1 }, { genre: 'saga', shelf: null }, 'a')).toEqual({ genre: 'saga' });
    const many = Object.fromEntries(Array.from({ length: 101 }, (_, i) => [`f${i}`, i]));
    expect(() => editRecord({}, many, 'a')).toThrow(/100 fields/);
  });

  it('meets a value, a choice of values, a range, or the lack of a field', () => {
    const met = [
      'author:AUSTEN',
      'author:Eliot|Austen',
      'year:1815',
      'year:1800-1815',
      'year:1815-',
      'year:-1850',
      'genre:',
    ];
    const missed = ['author:Aust', 'year:1816-', 'author:1-9', 'genre:-1850', 'author:'];
    expect([...met, ...missed].filter((where) => meetsCondition({ Author: 'Austen', year: 1815 }, where))).toEqual(met);
  });
});
