import iconv from 'iconv-lite';

/** Turns the chunks of a stream into text; a character may lie across two of them. */
export interface Decoder {
  write(chunk: Buffer): string;
  end(): string | undefined;
}

const NOT_CHARACTER_SETS = /^(?:base64|hex|binary|internal)$/;
const SPELLINGS = new Map([
  ['utf8sig', 'utf-8'],
  ['utf8bom', 'utf-8'],
  ['utf16', 'utf-16'],
  ['utf32', 'utf-32'],
  ['ansi', 'windows-1252'],
  ['macroman', 'macintosh'],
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

/** A decoder for a canonical name. Node's own reads Windows-1252 as Latin-1, so it serves only where iconv cannot. */
export function decoderFor(encoding: string): Decoder {
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  const decoder = new TextDecoder(encoding);
  return { write: (chunk) => decoder.decode(chunk, { stream: true }), end: () => decoder.decode() };
}

/** Bytes in a known encoding, as text. */
export function decode(bytes: Buffer, encoding: string): string {
  const decoder = decoderFor(encoding);
  return decoder.write(bytes) + (decoder.end() ?? '');
}
