import { gzipSync } from 'node:zlib';
import { docx, epub, pdf, PNG, zip } from '../testing/files';
import { read, refusalOf } from '../testing/read';

const marked = (text: string) =>
  `Terms\n*** START OF THE PROJECT GUTENBERG EBOOK A ***\n${text}\n*** END OF THE PROJECT GUTENBERG EBOOK A ***\nTerms`;

describe('archives', () => {
  it('reads a gzip file as what it holds, through all its members', async () => {
    const file = Buffer.concat([gzipSync('<p>one</p>'), gzipSync(Buffer.from('<p>café</p>', 'latin1'))]);
    expect(await read(file)).toMatchObject({ format: 'html', encoding: 'windows-1252', words: ['one', 'café'] });
  });

  it('makes one book of a ZIP of any formats, in the natural order of the names', async () => {
    const file = zip({
      'ch10.txt': Buffer.from('\ufefflast', 'utf16le'),
      'ch2.docx': docx('<w:t>second</w:t>'),
      'ch1.txt': '\ufefffirst',
      'ch3.epub': epub({ 'a.xhtml': 'third' }),
      'ch4.pdf': pdf([['fourth']]),
      'ch5.gz': gzipSync('fifth'),
      'ch6.zip': zip({ '../../a.md': '# sixth' }),
    });
    expect((await read(file)).words).toEqual(['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'last']);
  });

  it('leaves the boilerplate out of each of its files, unless that is kept', async () => {
    const file = zip({ a: marked('one'), b: marked('two') });
    expect((await read(file)).words).toEqual(['one', 'two']);
    expect((await read(file, { boilerplate: 'keep' })).text).toBe(`${marked('one')}\n\n${marked('two')}`);
  });

  it('names the pictures and styles that it leaves out, and ignores clutter', async () => {
    const file = zip({
      'a/': '',
      'a/b.txt': 'owls',
      'a/c.png': PNG,
      'a/d.css': 'p {}',
      '__MACOSX/b': 'x',
      '.DS_Store': 'x',
    });
    const notices = [expect.stringMatching(/c\.png.*PNG image/), expect.stringContaining('d.css')];
    expect(await read(file)).toMatchObject({ words: ['owls'], notices });
  });

  const whole = zip({ 'a.txt': 'owls hunt mice' }, { stored: true });
  it.each([
    ['a ZIP cut short', whole.subarray(0, 60), 'damaged-file', 'ZIP'],
    [
      'a changed byte',
      Buffer.from(whole.toString('latin1').replace('mice', 'rice'), 'latin1'),
      'damaged-file',
      'checksum',
    ],
    ['a gzip file cut short', gzipSync('owls hunt mice').subarray(0, 20), 'damaged-file', 'gzip'],
    ['a damaged part', zip({ 'a.txt': 'owls', 'b.gz': gzipSync('x').subarray(0, 12) }), 'damaged-file', 'b.gz'],
    ['a password', zip({ 'a.txt': 'owls' }, { encrypted: true }), 'encrypted-file', 'password'],
    ['a ZIP of pictures', zip({ 'a.png': PNG }), 'no-text', 'PNG image'],
    ['an empty ZIP', zip({}), 'no-text', 'no file'],
    ['a packed picture', gzipSync(PNG), 'unsupported-format', 'PNG image'],
  ])('refuses %s with its cause', async (_, file, code, words) => {
    expect(await refusalOf(file)).toEqual({ code, detail: expect.stringContaining(words) });
  });
});

describe('limits', () => {
  const text = 'owls hunt '.repeat(60_000);

  it('counts unpacked bytes over all entries and levels', async () => {
    const limits = { unpackedBytes: 1 << 20 };
    expect((await read(gzipSync(text), { limits })).size).toBe(text.length);
    expect((await refusalOf(gzipSync(text + text), { limits })).code).toBe('unpacked-too-large');
    expect((await refusalOf(zip({ a: text, b: gzipSync(text) }), { limits })).code).toBe('unpacked-too-large');
  });

  it('counts entries over all levels', async () => {
    const file = zip({ a: 'a', b: zip({ c: 'c', d: 'd' }) });
    expect((await refusalOf(file, { limits: { entries: 3 } })).code).toBe('too-many-entries');
  });

  it('opens four archives within one another, but not five', async () => {
    const four = gzipSync(zip({ a: gzipSync(zip({ b: 'owls' })) }));
    expect((await read(four)).words).toEqual(['owls']);
    expect((await refusalOf(gzipSync(four))).code).toBe('nested-too-deep');
  });

  // Seconds of work for the parser, all without a pause.
  const heavy = `# Owls\n\n${'*a* [b](c) '.repeat(1_000_000)}`;

  it('kills an extractor that overruns its time', async () => {
    expect((await refusalOf(heavy, { limits: { seconds: 0.5 } })).code).toBe('extraction-too-slow');
  });

  it('loses only the job whose extractor runs out of memory', async () => {
    const [lost, other] = await Promise.all([
      refusalOf(heavy, { limits: { memoryBytes: 100 << 20 } }),
      read(gzipSync('owls')),
    ]);
    expect([lost.code, other.text]).toEqual(['extraction-out-of-memory', 'owls']);
  });

  it('stops the extractor when the caller gives up', async () => {
    await expect(read(heavy, { signal: AbortSignal.timeout(300) })).rejects.toMatchObject({ name: 'AbortError' });
  });
});
