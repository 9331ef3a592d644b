import iconv from 'iconv-lite';
import { type Finding, finding } from '../findings';
import { borrowedBlocksOf, type Source } from '../source';

const NOT_CHARACTER_SETS = /^(?:base64|hex|binary|internal)$/;
const SPELLINGS = new Map([
  ['utf8sig', 'utf-8'],
  ['utf8bom', 'utf-8'],
  ['utf16', 'utf-16'],
  ['utf32', 'utf-32'],
  ['ansi', 'windows-1252'],
  ['macroman', 'macintosh'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
  ['cp874', 'windows-874'],
  ['utf32le', 'utf-32le'],
  ['utf32be', 'utf-32be'],
]);

function webName(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

/** The canonical name of an encoding, if it can be read. As on the web, Latin-1 and ASCII mean Windows-1252. */
export function encodingNamed(label: string): string | undefined {
  const name = label.trim().toLowerCase();
  if (!/^[a-z\d][\w .:-]{0,39}$/.test(name)) return undefined;
  const bare = name.replace(/[^a-z\d]/g, '');
  if (NOT_CHARACTER_SETS.test(bare) || bare in Object.prototype) return undefined;
  const known = SPELLINGS.get(bare) ?? webName(name) ?? webName(bare) ?? webName(bare.replace(/^utf/, 'utf-'));
  return known ?? (iconv.encodingExists(name) ? name : undefined);
}

/** Node's own decoder reads Windows-1252 as Latin-1, so it serves only where iconv cannot. */
function decoderFor(encoding: string): { write(chunk: Buffer): string; end(): string | undefined } {
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  const decoder = new TextDecoder(encoding);
  return { write: (chunk) => decoder.decode(chunk, { stream: true }), end: () => decoder.decode() };
}

/** A source as text, piece by piece. If some bytes mean nothing in the encoding, `findings` gains one. */
export async function* recode(source: Source, encoding: string, findings: Finding[]): AsyncGenerator<string> {
  const decoder = decoderFor(encoding);
  let lossy = false;
  for await (const block of borrowedBlocksOf(source)) {
    const text = decoder.write(block);
    lossy ||= text.includes('\ufffd');
    yield text;
  }
  const last = decoder.end() ?? '';
  if (lossy || last.includes('\ufffd')) findings.push(finding({ code: 'invalid-bytes', encoding }));
  yield last;
}
