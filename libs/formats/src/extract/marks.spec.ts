import fc from 'fast-check';
import { docx, epub, odt, pdf } from '../testing/files';
import { read } from '../testing/read';

jest.mock('./child-process', () => jest.requireActual('../testing/in-process'));

const shown = async (file: Buffer | string) => (await read(file)).text.trim();
const page = (body: string) => `<html><body>${body}</body></html>`;
const tei = (body: string) => `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>${body}</body></text></TEI>`;
const run = (text: string, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const RAISED = '<w:vertAlign w:val="superscript"/>';

describe('the marks of notes, verses and pages', () => {
  it.each([
    ['owls<sup>1,2</sup> hunt<sup>3–5</sup>.', 'owls hunt.'],
    ['owls.<sup class="reference"><a href="#c">[12]</a></sup><sup>[<i>citation needed</i>]</sup> So', 'owls. So'],
    ['owls<a href="#n"><sup>d</sup></a> hunt<a href="n.html#n2">2</a>, <a href="#n3">[3]</a>', 'owls hunt,'],
    ['owls<sup>†</sup>and mice<sup>b</sup>', 'owls and mice'],
    ['<sup>16</sup>For owls.<sup>17&nbsp;</sup>And<sup>4 </sup>so', 'For owls. And so'],
    ['<style>.c5 { vertical-align: super }</style>owls<span class="c1 c5">7</span>', 'owls'],
    ['owls<span style="vertical-align:super;font-size:70%">7</span>', 'owls'],
    ['owls<span style="position:relative; top:-0.4em; font-size:.7em">7</span>', 'owls'],
    ['<style>.x{position:absolute}</style>sand<span class="x">10</span>', 'sand'],
    ['<span class="verse-num">3</span>And <span class="v">4</span>so', 'And so'],
    ['owls<a epub:type="noteref" href="n.xhtml">iv</a> hunt<a role="doc-backlink" href="#r">back</a>', 'owls hunt'],
    ['Owls<span class="sidenote">Barn owls.</span> hunt.', 'Owls hunt.\n\nBarn owls.'],
    ['猫<sup>1</sup>头鹰在\n  夜里', '猫头鹰在夜里'],
  ])('are left out of %s', async (body, text) => {
    expect(await shown(page(`<p>${body}</p>`))).toBe(text);
  });

  it.each([
    ['the 1<sup>st</sup>, M<sup>r</sup> Fox, XIX<sup>e</sup>, H<sub>2</sub>O', 'the 1st, Mr Fox, XIXe, H2O'],
    ['5 km<sup>2</sup> and x<sup>3</sup>', '5 km² and x³'],
    ['see part <a href="#p3">3</a> (<a href="#p4">4</a>)', 'see part 3 (4)'],
    ['<span style="float:left">O</span>wls', 'Owls'],
  ])('are not seen in %s', async (body, text) => {
    expect(await shown(page(`<p>${body}</p>`))).toBe(text);
  });

  it("are known by an EPUB's style sheet", async () => {
    const book = epub(
      { 'a.xhtml': '<p>owls<span class="calibre7">1</span></p>' },
      { 'OPS/a.css': 'span.calibre7 { vertical-align: 0.4em }' },
      '<item href="a.css" media-type="text/css"/>',
    );
    expect(await shown(book)).toBe('owls');
  });

  it('are left out of Markdown', async () => {
    expect(await shown('# The 1^st^ owl^2,3^ of 5 km^2^')).toBe('The 1st owl of 5 km²');
    expect(await shown('Owls[^a] hunt.[^2] Mice^[Or voles.] hide.\n\n[^a]: Barn\n[^2]: At night.')).toBe(
      'Owls hunt. Mice hide.\n\nOr voles.\n\nBarn\n\nAt night.',
    );
  });

  it('are left out of a DOCX, in however many runs and by whichever style', async () => {
    const styles = {
      'word/styles.xml': `<w:style w:styleId="A"><w:rPr>${RAISED}</w:rPr></w:style><w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>`,
    };
    const runs = [
      run('owls'),
      run('1', RAISED),
      run(',', RAISED),
      run('2', '<w:rStyle w:val="B"/>'),
      run(' on the 4'),
      run('th', RAISED),
    ];
    expect(await shown(docx(`<w:p>${runs.join('')}</w:p>`, styles))).toBe('owls on the 4th');
  });

  it('are left out of an ODT', async () => {
    const style = '<style:style style:name="T1"><style:text-properties style:text-position="super 58%"/></style:style>';
    expect(await shown(odt(`${style}<text:p>owls<text:span text:style-name="T1">3</text:span>.</text:p>`))).toBe(
      'owls.',
    );
  });

  it('are left out of TEI, whose notes follow their paragraph', async () => {
    const body =
      '<p>Owls<hi rend="sup">1</hi> hunt<note place="foot"><p>At night.</p></note> in <date>May</date>.</p><p>So.</p>';
    expect(await shown(tei(body))).toBe('Owls hunt in May.\n\nAt night.\n\nSo.');
  });

  it.each([
    ['DocBook', '<para>Owls<superscript>3</superscript> hunt.</para><para>Mice.</para>'],
    ['JATS', '<p>Owls<xref ref-type="fn">1</xref> hunt.</p><fn><label>1</label><p>Mice.</p></fn>'],
    [
      'FictionBook',
      '<body><p>Owls<a type="note">[1]</a> hunt.</p></body>' +
        '<body name="notes"><section><title><p>1</p></title><p>Mice.</p></section></body>',
    ],
  ])('are left out of %s, and head no chapter', async (_, body) => {
    const { text, structure } = await read(`<?xml version="1.0"?><book>${body}</book>`);
    expect([text, structure?.headings]).toEqual(['Owls hunt.\n\nMice.\n', []]);
  });

  it('are left out of a PDF, after a stop or before a verse', async () => {
    const raised = (text: string) => `) Tj /F 7 Tf 4 Ts (${text}) Tj /F 12 Tf 0 Ts (`;
    expect(await shown(pdf([[`${raised('12')}Owls hunt.${raised('3')} On the 4${raised('th')} day.`]]))).toBe(
      'Owls hunt. On the 4th day.',
    );
  });

  it('never change the words, or where the headings and italics lie', async () => {
    const word = fc.constantFrom('owls', 'café', 'сова', '𝒜rt');
    const mark = fc.constantFrom(
      '',
      '<sup>1</sup>',
      '<i><sup>*</sup></i>',
      '<span class="pagenum">[3]</span>',
      '<a href="#n">[2]</a>',
    );
    const block = fc.record({
      tag: fc.constantFrom('p', 'h2'),
      before: mark,
      first: word,
      between: mark,
      second: word,
      after: mark,
    });
    const property = fc.asyncProperty(fc.array(block, { minLength: 1, maxLength: 4 }), async (blocks) => {
      const html = blocks.map(
        (b) => `<${b.tag}>${b.before}${b.first}. <i>${b.between}${b.second}</i>.${b.after}</${b.tag}>`,
      );
      expect(await read(page(html.join('\n')))).toMatchObject({
        text: `${blocks.map((b) => `${b.first}. ${b.second}.`).join('\n\n')}\n`,
        headings: blocks.filter((b) => b.tag === 'h2').map((b) => [2, `${b.first}. ${b.second}.`, `${b.first}.`]),
        italics: blocks.map((b) => b.second),
      });
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

describe('text that markup splits, doubles or hides', () => {
  it.each([
    ['moun-\n <lb break="no"/>\n tain', 'mountain'],
    ['moun<fw>tain</fw><pb break="no" n="2"/><fw>HEAD</fw><lb/>tain', 'mountain'],
    ['one<lb/>two', 'one\ntwo'],
    [
      '<choice><abbr>Dr</abbr><expan>Doctor</expan></choice> <choice><reg>love</reg><orig>loue</orig></choice>',
      'Doctor love',
    ],
    ['<app><lem>owl</lem><rdg>fowl</rdg></app> <app><rdg>a</rdg><rdg>b</rdg></app>', 'owl a'],
    ['<subst><del>cat</del><add>owl</add></subst> wi<supplied>n</supplied>g<gap><desc>torn</desc></gap>', 'owl wing'],
    ['<w>Owls</w><w>hunt</w><pc>.</pc>', 'Owls hunt.'],
    ['caf&eacute;&nbsp;&amp;eacute; &unknown;<![CDATA[&eacute;]]>', 'café\u00a0&eacute; &eacute;'],
  ])('is read from TEI in %j', async (body, text) => {
    expect(await shown(tei(`<p>${body}</p>`))).toBe(text);
  });

  it('has the entities that XML declares, within one another and across any chunk', async () => {
    const doctype = `<!DOCTYPE t [<!-- it's [so] --><!ENTITY o 'owl'><!ENTITY os "<hi>&o;</hi>s">]>`;
    const { words } = await read(`${doctype}<t>${'&os; '.repeat(30_000)}</t>`);
    expect([words.length, ...new Set(words)]).toEqual([30_000, 'owls']);
  });

  it("is read from a DOCX's drop capitals, text boxes, hidden styles and embedded pages", async () => {
    const body = `<w:p><w:pPr><w:framePr w:dropCap="margin"/></w:pPr>${run('O')}</w:p>
      <w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>${run('wls ')}<w:r><w:txbxContent><w:p>${run('A box.')}</w:p></w:txbxContent></w:r>
      ${run('key ', '<w:rStyle w:val="Key"/>')}${run('hunt.', '<w:vanish w:val="0"/>')}</w:p><w:altChunk r:id="c"/>`;
    const mht =
      'MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n<h1>Caf=C3=A9</h1><p>mi=\nce</p>\n--b--\n';
    const file = docx(body, {
      'word/styles.xml': '<w:style w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style>',
      'word/_rels/document.xml.rels': '<Relationship Id="c" Type="x/aFChunk" Target="/word/chunk.mht"/>',
      'word/chunk.mht': mht,
    });
    expect(await read(file)).toMatchObject({
      text: 'Owls hunt.\n\nA box.\n\nCafé\n\nmice\n',
      headings: [[1, 'Café', 'Café']],
    });
  });

  it('is read from SVG line by line, without its descriptions', async () => {
    const svg =
      '<svg><title>Icon</title><desc>no</desc><text><tspan y="1">O<tspan>wls</tspan></tspan><tspan y="2">hunt</tspan></text></svg>';
    expect(await shown(page(svg))).toBe('Owls hunt');
  });
});
