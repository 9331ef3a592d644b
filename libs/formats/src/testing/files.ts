import { crc32, deflateRawSync } from 'node:zlib';

type Entries = Record<string, Buffer | string>;

const u16 = (value: number) => Buffer.from(Uint16Array.of(value).buffer);
const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);

export const PNG = Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de', 'hex');

export function zip(entries: Entries, { encrypted = false, stored = false } = {}) {
  const locals: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, content] of Object.entries(entries)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = stored ? data : deflateRawSync(data);
    const flags = [u16(20), u16(encrypted ? 0x801 : 0x800), u16(stored ? 0 : 8), u32(0)];
    const fields = [...flags, u32(crc32(data)), u32(packed.length), u32(data.length), u16(name.length), u16(0)];
    const local = Buffer.concat([u32(0x04034b50), ...fields, name, packed]);
    directory.push(Buffer.concat([u32(0x02014b50), u16(20), ...fields, Buffer.alloc(10), u32(offset), name]));
    locals.push(local);
    offset += local.length;
  }
  const listing = Buffer.concat(directory);
  const end = [
    u32(0x06054b50),
    u32(0),
    u16(locals.length),
    u16(locals.length),
    u32(listing.length),
    u32(offset),
    u16(0),
  ];
  return Buffer.concat([...locals, listing, ...end]);
}

/** An EPUB whose chapters are given in reading order, and stored and listed in the opposite one. */
export function epub(chapters: Record<string, string>, more: Entries = {}, listed = '') {
  const names = Object.keys(chapters);
  const items = names.map(
    (name, id) => `<item id="c${id}" href="${encodeURI(name)}" media-type="application/xhtml+xml"/>`,
  );
  const spine = names.map((_, id) => `<itemref idref="c${id}"/>`);
  const page = (body?: string) => `<?xml version="1.0"?><html><head><title/></head><body>${body}</body></html>`;
  return zip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>',
    'OPS/book.opf': `<package><manifest>${listed}${items.reverse().join('')}</manifest><spine>${spine.join('')}</spine></package>`,
    ...Object.fromEntries(names.reverse().map((name) => [`OPS/${name}`, page(chapters[name])])),
    ...more,
  });
}

export function docx(body: string, more: Entries = {}) {
  return zip({
    '[Content_Types].xml': '<Types/>',
    'word/document.xml': `<?xml version="1.0"?>\n<w:document>\n  <w:body>${body}</w:body>\n</w:document>`,
    ...more,
  });
}

export function odt(body: string, more: Entries = {}) {
  return zip({ 'META-INF/manifest.xml': '<manifest/>', 'content.xml': `<office:text>${body}</office:text>`, ...more });
}

/** A PDF with the given lines on each page. An empty line leaves a gap. */
export function pdf(pages: string[][], { encrypted = false, catalogue = '', info = '', more = [] as string[] } = {}) {
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${catalogue} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${5 + 2 * page} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
    `<< /Filter /Standard /V 1 /R 2 /P -4 /O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}> >>`,
    ...pages.flatMap((lines, page) => {
      const content = `BT /F 12 Tf 14 TL 72 720 Td ${lines.map((line) => `(${line}) Tj T*`).join(' ')} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Contents ${6 + 2 * page} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
    ...more,
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const lock = encrypted ? '/Encrypt 4 0 R /ID [<01> <01>]' : '';
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info << ${info} >> ${lock} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}
