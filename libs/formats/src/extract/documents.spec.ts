import { docx, epub, pdf, zip } from '../testing/files';
import { read, refusalOf } from '../testing/read';

const cause = (code: string, words: string) => ({ code, detail: expect.stringContaining(words) });

describe('HTML', () => {
  it('counts no markup, script, style or hidden text', async () => {
    const page = `<!doctype html><head><title>Tab</title><style>p { color: red }</style>
      <script>if (a < b) write("<p>no</p>")</script><body><!-- note --><p class="x">Caf&eacute; &amp;
      t&#233;a<span class="pagenum">[Pg 3]</span><img alt="cup"><span hidden>secret</span>`;
    expect(await read(page)).toMatchObject({ format: 'html', text: 'Café & téa\n' });
  });

  it('neither fuses words across blocks nor splits them at inline tags', async () => {
    const page = '<h1>One</h1><p><b>T</b>wo<br>three<ul><li>four<li>five</ul><table><tr><td>six<td>seven</table>end';
    expect((await read(page)).text).toBe('One\n\nTwo\nthree\n\nfour\n\nfive\n\nsix seven\n\nend\n');
  });

  it('parts links that touch, but not a link from the rest of its word', async () => {
    const page =
      '<p><a href="/">Home</a><a href="/a"><b>About</b></a> <a href="/o">owl</a>s hu<a id="1"></a><a id="2"></a>nt';
    expect((await read(`${page}</p>`)).words).toEqual(['Home', 'About', 'owls', 'hunt']);
  });

  it('leaves out what stands in for a film or a sound', async () => {
    const page = '<p>Owls</p><video src="a.mp4">No video here.</video><audio src="a.mp3">No audio here.</audio>';
    expect((await read(page)).words).toEqual(['Owls']);
  });
});

describe('Markdown', () => {
  it('gives what a reader is shown', async () => {
    const lines = ['---', 'title: Meta', '---', '# Owls', '', '1. They **hunt** [mice](https://example.org/a).', ''];
    const table = ['| a | b |', '| --- | --- |', '| c | ![alt](d.png) |', '', '<script>no()</script>'];
    const { format, words } = await read([...lines, ...table].join('\r\n'));
    expect([format, ...words]).toEqual(['markdown', 'Owls', 'They', 'hunt', 'mice.', 'a', 'b', 'c']);
  });

  it('leaves out front matter in TOML too', async () => {
    expect((await read('+++\ntitle = "Meta"\n+++\nOwls hunt.')).words).toEqual(['Owls', 'hunt.']);
  });
});

describe('a saved terminal session', () => {
  it('loses its colour codes, even where a chunk ends inside one', async () => {
    const { text } = await read('\x1b[1;31mred\x1b[0m '.repeat(20_000));
    expect(text === 'red '.repeat(20_000)).toBe(true);
  });
});

describe('XML', () => {
  it('gives the text without the catalogue record', async () => {
    const tei = '<?xml version="1.0"?><TEI><teiHeader>Record</teiHeader><l><hi>O</hi>wls</l><l>hunt</l></TEI>';
    expect((await read(tei)).words).toEqual(['Owls', 'hunt']);
  });

  it("leaves out FictionBook's description, and no other", async () => {
    const fiction = '<FictionBook><description><title-info>Record</title-info></description><p>Owls</p></FictionBook>';
    const catalogue = '<birds><name>Owl</name><name>Wren</name><description>Both fly.</description></birds>';
    expect((await read(`<?xml version="1.0"?>${fiction}`)).words).toEqual(['Owls']);
    expect((await read(`<?xml version="1.0"?>${catalogue}`)).words).toEqual(['Owl', 'Wren', 'Both', 'fly.']);
  });

  it('is known by its namespace when it has no declaration', async () => {
    const tei = '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>Record</teiHeader><p>Owls</p></TEI>';
    expect(await read(tei)).toMatchObject({ format: 'xml', words: ['Owls'] });
  });
});

describe('EPUB', () => {
  const encrypting = (path: string) => ({
    'META-INF/encryption.xml': `<encryption><enc:CipherReference URI="${path}"/></encryption>`,
  });

  it('is read in the order of its spine, and obfuscated fonts do not matter', async () => {
    const book = epub({ 'z é.xhtml': 'first', 'a.xhtml': 'second', 'm.xhtml': 'third' }, encrypting('OPS/font.otf'));
    expect(await read(book)).toMatchObject({ format: 'epub', words: ['first', 'second', 'third'] });
  });

  it('is read the same from a compressed folder, unless other files lie beside that', async () => {
    const folder = {
      'Owls.epub/META-INF/container.xml': '<rootfile full-path="book.opf"/>',
      'Owls.epub/book.opf':
        '<item id="z" href="z.html"/><item id="a" href="a.html"/><itemref idref="z"/><itemref idref="a"/>',
      'Owls.epub/a.html': '<p>second</p>',
      'Owls.epub/z.html': '<p>first</p>',
      '__MACOSX/._Owls.epub': 'attributes',
    };
    expect(await read(zip(folder))).toMatchObject({ format: 'epub', words: ['first', 'second'] });
    expect((await read(zip({ ...folder, 'notes.txt': 'mine' }))).words).toContain('mine');
  });

  it('is refused for DRM when a chapter is encrypted', async () => {
    const book = epub({ 'a.xhtml': 'x' }, encrypting('OPS/a.xhtml'));
    expect(await refusalOf(book)).toEqual(cause('encrypted-file', 'DRM'));
  });

  it('is refused when a chapter is missing', async () => {
    const opf = '<package><item id="a" href="gone.xhtml"/><itemref idref="a"/></package>';
    expect(await refusalOf(epub({}, { 'OPS/book.opf': opf }))).toEqual(cause('damaged-file', 'gone.xhtml'));
  });

  it('is refused when it holds only pictures', async () => {
    expect((await refusalOf(epub({ 'a.xhtml': '<img src="1.png"/>' }))).code).toBe('no-text');
  });
});

describe('word processor files', () => {
  it('joins the runs of a DOCX, parts its paragraphs, and leaves out deletions and field codes', async () => {
    const body = `<w:p><w:r><w:t>Ow</w:t></w:r>\n<w:r><w:t>ls</w:t><w:tab/><w:t>half</w:t><w:noBreakHyphen/><w:t>hunt</w:t></w:r>
      <w:del><w:r><w:delText>gone</w:delText></w:r></w:del><w:r><w:instrText>PAGE</w:instrText></w:r></w:p>
      <w:p><w:r><w:t>R&amp;D</w:t><w:br/><w:t>end</w:t></w:r></w:p>`;
    const file = docx(body, {
      'word/footnotes.xml': '<w:p><w:t>note</w:t></w:p>',
      'word/header1.xml': '<w:t>head</w:t>',
    });
    expect(await read(file)).toMatchObject({ format: 'docx', text: 'Owls half-hunt\n\nR&D\nend\n\nnote\n\n' });
  });

  it('reads an ODT', async () => {
    const content = '<o:text><text:h>Owls</text:h><text:p>hu<text:span>nt</text:span><text:s/>mice</text:p></o:text>';
    const file = zip({ 'META-INF/manifest.xml': '<manifest/>', 'content.xml': content });
    expect(await read(file)).toMatchObject({ format: 'odt', words: ['Owls', 'hunt', 'mice'] });
  });

  it('refuses a document saved as flat XML, whose settings would be counted as words', async () => {
    const file = '<?xml version="1.0"?><office:document><office:settings>true</office:settings></office:document>';
    expect(await refusalOf(file)).toEqual(cause('unsupported-format', 'flat XML'));
  });

  it('refuses a spreadsheet by name', async () => {
    const file = zip({ '[Content_Types].xml': '<Types/>', 'xl/workbook.xml': '<workbook/>' });
    expect(await refusalOf(file)).toEqual(cause('unsupported-format', 'spreadsheet'));
  });
});

describe('PDF', () => {
  it('joins words broken at the end of a line or a page, and keeps the hyphen of a compound', async () => {
    const file = pdf([
      ['A well-known exam-', 'ple of a well-', 'known Anglo-', 'Saxon gar-'],
      ['den wall--', 'here.'],
    ]);
    const { format, words } = await read(file);
    expect([format, words.join(' ')]).toEqual([
      'pdf',
      'A well-known example of a well-known Anglo-Saxon garden wall--here.',
    ]);
  });

  it('keeps paragraphs and chapter headings, and leaves out running heads and page numbers', async () => {
    const page = (name: string, index: number) => [
      'OWLS',
      '',
      `Chapter ${name}`,
      '',
      'They hunt',
      `at ${name}.`,
      '',
      `books/1342.html ${index + 7}/19`,
    ];
    const { text, notices } = await read(pdf(['one', 'two', 'six'].map(page)));
    expect(text).toContain('Chapter two\n\nThey hunt\nat two.');
    expect(text).not.toMatch(/OWLS|\d/);
    expect(notices).toEqual([expect.stringContaining('running heads')]);
  });

  it('keeps pages that all say the same, and tells of those that say nothing', async () => {
    const { words, notices } = await read(pdf([['Again.'], ['Again.'], ['Again.'], []]));
    expect(words).toHaveLength(3);
    expect(notices).toEqual([expect.stringContaining("1 of the PDF's 4 pages")]);
  });

  it('is refused with its cause when scanned, encrypted or damaged', async () => {
    expect(await refusalOf(pdf([[], []]))).toEqual(cause('no-text', 'scanned'));
    expect(await refusalOf(pdf([['Owls']], { encrypted: true }))).toEqual(cause('encrypted-file', 'password'));
    expect(await refusalOf(pdf([['Owls']]).subarray(0, 100))).toEqual(cause('damaged-file', 'PDF'));
  });
});
