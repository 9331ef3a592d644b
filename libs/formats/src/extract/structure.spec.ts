import { docx, epub, odt, pdf, zip } from '../testing/files';
import { read } from '../testing/read';

jest.mock('./child-process', () => jest.requireActual('../testing/in-process'));

describe('what a file says of itself', () => {
  it('is found in HTML', async () => {
    const page = `<html><title>Owls</title><meta name="author" content="Anon"><h1>Été<br>one</h1>
      <p>They <em>hunt <i>by</i></em> <span class="pagenum">[Pg xiv]</span>night.</p><h3>Two</h3>`;
    expect(await read(page)).toMatchObject({
      headings: [
        [1, 'Été one', 'Été'],
        [3, 'Two', 'Two'],
      ],
      pages: [['xiv', 'night.']],
      italics: ['hunt by'],
      record: { title: 'Owls', author: 'Anon' },
    });
  });

  it('is found in Markdown', async () => {
    expect(await read('---\ntitle: "Owls"\ndate: 1999-02-01\n---\n## One {#one}\n\nThey *hunt*.')).toMatchObject({
      headings: [[2, 'One', 'One']],
      italics: ['hunt'],
      record: { title: 'Owls', year: 1999 },
    });
  });

  it.each(['\r\n', '\r', ' \n'])("is found in Markdown's front matter when lines end with %j", async (end) => {
    const { text, record } = await read(['---', 'title: "Owls"', '---', '', '# Dusk', ''].join(end));
    expect([text, record]).toEqual(['Dusk\n', { title: 'Owls' }]);
  });

  it('is found in TEI', async () => {
    const header = `<teiHeader><titleStmt><title>Owls</title><author><forename>A.</forename><surname>Non</surname></author></titleStmt>
      <publicationStmt><date>2020</date></publicationStmt><sourceDesc><bibl><date when="1851-10"/></bibl></sourceDesc></teiHeader>`;
    const body =
      '<div><head>Book I</head><div><pb n="7"/><head>One</head><p><hi rend="italic">So</hi>.</p></div></div>';
    expect(await read(`<TEI>${header}<text>${body}</text></TEI>`)).toMatchObject({
      headings: [
        [1, 'Book I', 'Book'],
        [2, 'One', 'One'],
      ],
      pages: [['7', 'One']],
      italics: ['So'],
      record: { title: 'Owls', author: 'A. Non', year: 1851 },
    });
  });

  const chapters = { 'a.xhtml': '<h1>Ignored</h1><p id="x">Second <b id="p9"/>page</p>', 'b c.xhtml': '<p>Third</p>' };
  const metadata = '<dc:title>Owls</dc:title><dc:creator>Anon</dc:creator><dc:date>1902-01-01</dc:date>';
  it.each([
    [
      'navigation document',
      'properties="nav"',
      `<nav epub:type="toc"><ol><li><a href="../a.xhtml">I</a><ol><li><a href="../a.xhtml#x">II</a></li></ol></li><li><a href="../b%20c.xhtml">III</a></li></ol></nav>
      <nav epub:type="page-list"><a href="../a.xhtml#p9">9</a></nav>`,
    ],
    [
      'NCX',
      'media-type="application/x-dtbncx+xml"',
      `<navPoint><navLabel>I</navLabel><content src="../a.xhtml"/><navPoint><navLabel>II</navLabel><content src="../a.xhtml#x"/></navPoint></navPoint>
      <navPoint><navLabel>III</navLabel><content src="../b%20c.xhtml#gone"/></navPoint><pageTarget><navLabel>9</navLabel><content src="../a.xhtml#p9"/></pageTarget>`,
    ],
  ])("is found in an EPUB's %s", async (_, kind, contents) => {
    expect(
      await read(epub(chapters, { 'OPS/n/toc': contents }, `${metadata}<item href="n/toc" ${kind}/>`)),
    ).toMatchObject({
      headings: [
        [1, 'I', 'Ignored'],
        [2, 'II', 'Second'],
        [1, 'III', 'Third'],
      ],
      pages: [['9', 'page']],
      record: { title: 'Owls', author: 'Anon', year: 1902 },
    });
  });

  it('is found in the headings of an EPUB without contents', async () => {
    expect((await read(epub(chapters))).headings).toEqual([[1, 'Ignored', 'Ignored']]);
  });

  it('is found in a DOCX, whatever its styles are called', async () => {
    const body =
      '<w:p><w:pPr><w:pStyle w:val="Titre2"/></w:pPr><w:r><w:t>One</w:t></w:r></w:p><w:p><w:r><w:rPr><w:i/></w:rPr><w:t>So</w:t></w:r></w:p>';
    const file = docx(body, {
      'word/styles.xml': '<w:style w:styleId="Titre2"><w:name w:val="heading 2"/></w:style>',
      'docProps/core.xml': '<dc:title>Owls</dc:title><dc:creator>User</dc:creator>',
    });
    const { headings, italics, record } = await read(file);
    expect([headings, italics, record]).toEqual([[[2, 'One', 'One']], ['So'], { title: 'Owls' }]);
  });

  it('is found in an ODT', async () => {
    const file = odt('<text:h text:outline-level="2">One</text:h>', { 'meta.xml': '<dc:title>Owls</dc:title>' });
    expect(await read(file)).toMatchObject({ headings: [[2, 'One', 'One']], record: { title: 'Owls' } });
  });

  it("is found in a PDF's bookmarks, labels and properties", async () => {
    const catalogue = '/PageLabels << /Nums [0 << /S /r >> 1 << /S /D /St 7 >>] >> /Outlines << /First 9 0 R >>';
    const more = ['<< /Title (Two owls) /Dest [7 0 R /Fit] >>'];
    const file = pdf([['Preface to a gar-'], ['den of birds.', '', 'Two owls']], {
      catalogue,
      more,
      info: '/Title (Owls) /Author (Anon)',
    });
    expect(await read(file)).toMatchObject({
      headings: [[1, 'Two owls', 'Two']],
      pages: [
        ['i', 'Preface'],
        ['7', 'den'],
      ],
      record: { title: 'Owls', author: 'Anon' },
    });
  });

  it('is the names of the files in a ZIP, above their own headings', async () => {
    expect((await read(zip({ 'a/1 Dusk.txt': '\ufeffÉté', 'a/2.md': '# Dawn' }))).headings).toEqual([
      [1, '1 Dusk', 'Été'],
      [1, '2', 'Dawn'],
      [2, 'Dawn', 'Dawn'],
    ]);
    expect((await read(zip({ 'a.md': '# Dawn' }))).headings).toEqual([[1, 'Dawn', 'Dawn']]);
  });

  it('keeps its places when a tag is cut out before them', async () => {
    const { headings, italics } = await read('<html><p>[Illustration: <i>An owl</i>]</p><h2>One</h2>');
    expect([headings, italics]).toEqual([[[2, 'One', 'One']], ['An owl']]);
  });
});
