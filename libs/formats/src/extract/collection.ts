import { rm } from 'node:fs/promises';
import { findBody } from '../body';
import { type Finding, finding } from '../findings';
import type { PlainText } from '../plain-text';
import { Refused } from '../refusal';
import { blocksOf, fileSource, isClutter } from '../source';
import { type Archive, quotedName } from './archive';
import type { Extraction } from './extraction';

/** Extracts the text of an entry that has been unpacked to `path`. */
export type ExtractEntry = (path: string) => Promise<PlainText>;

/** The companions of a saved web page are text by content, so only their names tell. */
const SCRIPT_OR_STYLE = /\.(?:css|m?js|js\.download)$/i;
const MOST_FINDINGS = 10;
const MOST_NAMES = 3;

function listed(names: readonly string[]): string {
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return names.slice(0, MOST_NAMES).map(quotedName).join(', ') + more;
}

/** The files of an archive as one text, in the natural order of their names, each without its own boilerplate. */
export async function fromCollection(
  archive: Archive,
  extraction: Extraction,
  extractEntry: ExtractEntry,
): Promise<PlainText> {
  const names = archive.names.filter((name) => !name.endsWith('/') && !isClutter(name));
  names.sort(new Intl.Collator('en', { numeric: true }).compare);
  const alike = new Map<string, { found: Finding; files: string[] }>();
  const note = (name: string, found: Finding): void => {
    if (!alike.has(found.detail)) alike.set(found.detail, { found, files: [] });
    alike.get(found.detail)?.files.push(name);
  };
  let read = 0;

  async function* textOf(name: string): AsyncGenerator<Buffer | string> {
    if (SCRIPT_OR_STYLE.test(name)) {
      note(name, finding({ code: 'script-skipped' }));
      return;
    }
    const unpacked = await extraction.write(archive.bytes(name));
    try {
      const { file = unpacked, format, findings } = await extractEntry(unpacked);
      const text = await fileSource(file);
      const body = await findBody(text, format === 'zip' ? 'keep' : extraction.task.boilerplate);
      for (const found of [...findings, ...body.findings]) note(name, found);
      if (read++ > 0) yield '\n\n';
      yield* blocksOf(text, body.start, body.end);
      await rm(file);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // A picture beside the text is ordinary. A part that is damaged or locked would leave the book incomplete.
      if (error.code !== 'unsupported-format' && error.code !== 'no-text') {
        throw new Refused(error.code, `${quotedName(name)}: ${error.message}`);
      }
      note(name, finding({ code: 'file-skipped', cause: error.reason }));
    }
    await rm(unpacked, { force: true });
  }

  async function* texts(): AsyncGenerator<Buffer | string> {
    for (const name of names) yield* textOf(name);
  }

  const file = await extraction.write(texts());
  const findings = [...alike.values()].map(({ found, files }): Finding => {
    return { ...found, files: files.slice(0, MOST_NAMES), detail: `${listed(files)}: ${found.detail}` };
  });
  if (read === 0) throw new Refused('no-text', 'The archive holds no file with text.', findings[0]?.detail);
  const count = findings.length - MOST_FINDINGS;
  if (count > 0) findings.splice(MOST_FINDINGS, count, finding({ code: 'more-findings', count }));
  if (read > 1) findings.unshift(finding({ code: 'files-joined', count: read }));
  return { file, format: 'zip', encoding: 'utf-8', findings };
}
