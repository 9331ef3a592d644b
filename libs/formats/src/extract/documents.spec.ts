import { docx, epub, odt, pdf, zip } from '../testing/files';
import { read, refusalOf } from '../testing/read';

jest.mock('./child-process', () => jest.requireActual('../testing/in-process'));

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
    expect(await read(file)).toMatchObject({ format: 'docx', text: 'Owls half-hunt\n\nR&D\nend\n\nnote\n' });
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
    expect(await refusalOf(odt('<office:spreadsheet/>'))).toEqual(cause('unsupported-format', 'spreadsheet'));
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

  it('leaves out the heads of chapters too short to repeat them, but not a chapter that fills one page', async () => {
    const names = ['Dusk', 'Dawn', 'Noon', 'Snow', 'Rain', 'Wind'];
    const headed = names.map((name, index) => [`${index + 11} ${name}`, '', 'They hunt', `in ${name.toLowerCase()}.`]);
    expect((await read(pdf(headed))).text).not.toMatch(/\d|Dusk/);
    const chapters = [...names, ...names].map((name, index) => [
      index < 3 ? `Poem ${index + 1}` : `${name} falls`,
      '',
      'They hunt',
      `in ${name}${index}.`,
    ]);
    expect((await read(pdf(chapters))).text).toContain('Poem 2');
  });

  it('reads letters that are struck twice, spaced out, or given their accents afterwards', async () => {
    const struck = ') Tj [(B) 650 (Bo) 540 (ol) 210 (ld) 540 (d)] TJ (';
    const lines = [`A ${struck} owl`, ') Tj [(caf) (e) 450 (\\264)] TJ ( noir', ') Tj 3 Tc (NIGHT) Tj 0 Tc ('];
    expect((await read(pdf([lines]))).words).toEqual(['A', 'Bold', 'owl', 'café', 'noir', 'NIGHT']);
  });

  it('puts a drop capital before its word, or its line if it is a word itself', async () => {
    const opening = (capital: string, rest: string) => [
      `) Tj /F 36 Tf 0 -14 Td (${capital}) Tj /F 12 Tf 26 14 Td (${rest}`,
      'on the long road,',
      'at night.',
    ];
    expect((await read(pdf([opening('S', 'now lay'), opening('A', 'long owl')]))).text).toMatch(
      /^Snow lay\n[^]*\nA long owl\n/,
    );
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

describe('RTF', () => {
  it('is read as TextEdit saves it', async () => {
    const file = String.raw`{\rtf1\ansi\ansicpg1252\cocoartf2709
{\fonttbl\f0\fswiss\fcharset0 Helvetica;\f1\fnil\fcharset128 HiraginoSans;}
{\colortbl;\red255\green255\blue255;}{\*\expandedcolortbl;;}
\f0\fs24 Caf\'e9 \uc0\u1089 \u1086  isn\'92t\
\i open\i0 .\
\f1 \'94\'4c}`;
    expect(await read(file)).toMatchObject({
      format: 'rtf',
      text: 'Café со isn’t\n\nopen.\n\n猫\n',
      italics: ['open'],
    });
  });

  it('is read as Word saves it, without what is not the text', async () => {
    const file = String.raw`{\rtf1\ansi\deff0{\fonttbl{\f0\fcharset0 Calibri;}{\f1\fcharset204 Calibri;}}
{\stylesheet{\s1\outlinelevel0 heading 1;}}{\info{\title Owls}{\author Anon}{\operator Me}}{\header Head\par}
\pard\outlinelevel0 One\par\pard Owls{\super 1}{\v secret} half\_hunt{\super\chftn{\footnote\pard\plain A note.}}\emdash
{\f1\'f1\'ee\'e2\'e0} na\u239?ve{\pict\pngblip 89504e47}{\field{\*\fldinst HYPERLINK x}{\fldrslt  link}}\cell end\row}`;
    expect(await read(file)).toMatchObject({
      text: 'One\n\nOwls half-hunt—сова naïve link end\n\nA note.\n',
      headings: [[1, 'One', 'One']],
      record: { title: 'Owls', author: 'Anon' },
    });
  });

  it('is refused when it is cut short', async () => {
    expect(await refusalOf(String.raw`{\rtf1\ansi Owls {\i hu`)).toEqual(cause('damaged-file', 'RTF'));
  });
});

describe('subtitles', () => {
  it('are read from SRT however it is spaced, and keep a number that is said', async () => {
    const file =
      '\ufeff\r\n1\r\n0:00:01.5 --> 0:00:02,000 X1:40\r\n{\\an8}<font color="red">Ask Mr.</font>\r\n2\r\n00:00:03,000-->00:00:04,000\r\nFox if 1 < 2.\r\n\r\n3\r\n00:00:05,000 --> 00:00:06,000\r\n1984\r\n';
    expect(await read(file)).toMatchObject({ format: 'subtitles', text: 'Ask Mr. Fox if 1 < 2.\n\n1984\n' });
  });

  it('are read from WebVTT without names, notes and styles, and with each rolling line once', async () => {
    const cues = [
      'WEBVTT - talk\nKind: captions',
      'STYLE\n::cue { color: red }',
      'intro\n00:01.000 --> 00:02.000\n \nowls<00:01.500><c> hunt</c>',
      'NOTE mine',
      '00:02.000 --> 00:03.000\nowls hunt\n<v.loud Guide>R&amp;D',
    ];
    expect((await read(cues.join('\n\n'))).text).toBe('owls hunt R&D\n');
  });
});

describe('markup beyond its limits', () => {
  it.each([
    ['HTML', `<html>${'<div>'.repeat(200_000)}owls`],
    ['XML', `<?xml version="1.0"?>${'<a>'.repeat(10_001)}`],
    ['a DOCX', docx('<w:p>'.repeat(10_001))],
    ['RTF', `{\\rtf1 ${'{'.repeat(10_001)}`],
  ])('is refused for its nesting in %s', async (_, file) => {
    expect(await refusalOf(file)).toEqual(cause('nested-too-deep', '10,000'));
  });

  it('is read where a page only forgets to close its tags', async () => {
    expect((await read(`<html>${'<font>owl '.repeat(5000)}`)).words).toHaveLength(5000);
  });

  it('is refused when entities multiply one another', async () => {
    const entities = Array.from({ length: 9 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);
    const file = `<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e0 "owl">${entities.join('')}]><a>&e9;</a>`;
    expect(await refusalOf(file)).toEqual(cause('unpacked-too-large', 'entity'));
  });
});
