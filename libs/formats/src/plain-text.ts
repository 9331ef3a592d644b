import { writeFile } from 'node:fs/promises';
import type { Encoding } from './encoding/recode';
import type { Format } from './sniff/format';
import type { Source } from './source';

/** A file as UTF-8 without markup. */
export interface PlainText {
  /** Where the text was written; nothing if the source already was such a text. */
  readonly file: string | undefined;
  readonly format: Format;
  /** The encoding that the file was read in. */
  readonly encoding: string;
  readonly notices: readonly string[];
}

/** Writes a source in another encoding to `file` as UTF-8, in bounded memory. */
export async function writeAsUtf8(source: Source, choice: Encoding | 'legacy', file: string): Promise<PlainText> {
  const { legacyEncoding, recode } = await import('./encoding/recode');
  const encoding = choice === 'legacy' ? await legacyEncoding(source) : choice;
  const notices = [...encoding.notices];
  await writeFile(file, recode(source, encoding.name, notices));
  return { file, format: 'text', encoding: encoding.name, notices };
}
