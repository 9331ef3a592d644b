import { rm } from 'node:fs/promises';
import { bytesOf, findParts } from '../body';
import { type Finding, finding } from '../findings';
import { Refused } from '../refusal';
import { fileSource, isClutter } from '../source';
import { asTitle, type FileRecord, MOST_MARKS, movedStructure, type Structure } from '../structure';
import { type Archive, quotedName } from './archive';
import type { Extracted, Extraction } from './extraction';

/** Extracts the text of a file inside an archive. */
export type ExtractEntry = (content: string | AsyncIterable<Buffer>) => Promise<Extracted>;

/** A file that was read, and where its text went. */
type Member = Readonly<{ name: string; offset: number; structure: Structure; record: FileRecord }>;

/** The companions of a saved web page are text by content, so only their names tell. */
const SCRIPT_OR_STYLE = /\.(?:css|m?js|js\.download)$/i;
const MOST_FINDINGS = 10;
const MOST_NAMES = 3;

function listed(names: readonly string[]): string {
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return names.slice(0, MOST_NAMES).map(quotedName).join(', ') + more;
}

const NO_STRUCTURE: Structure = { headings: [], pages: [], italics: [] };

/** Several files are each a heading, above their own. A single one speaks for the archive. */
function saidBy(members: readonly Member[]): Pick<Member, 'structure' | 'record'> {
  if (members.length === 1) return { structure: members[0]!.structure, record: members[0]!.record };
  const headings = members.flatMap(({ name, offset, structure }) => [
    { offset, level: 1, title: asTitle(name.replace(/^.*\/|\.\w{1,5}$/g, '')) },
    ...structure.headings.map((heading) => ({ ...heading, level: heading.level + 1 })),
  ]);
  const structure = {
    headings: headings.slice(0, MOST_MARKS.headings),
    pages: members.flatMap((member) => member.structure.pages).slice(0, MOST_MARKS.pages),
    italics: members.flatMap((member) => member.structure.italics).slice(0, MOST_MARKS.italics),
  };
  return { structure, record: {} };
}

/** The files of an archive as one text, in the natural order of their names, each without its own boilerplate. */
export async function fromCollection(
  archive: Archive,
  extraction: Extraction,
  extractEntry: ExtractEntry,
): Promise<Extracted> {
  const names = archive.names.filter((name) => !name.endsWith('/') && !isClutter(name));
  names.sort(new Intl.Collator('en', { numeric: true }).compare);
  const alike = new Map<string, { found: Finding; files: string[] }>();
  const note = (name: string, found: Finding): void => {
    if (!alike.has(found.detail)) alike.set(found.detail, { found, files: [] });
    alike.get(found.detail)?.files.push(name);
  };
  const members: Member[] = [];
  let size = 0;

  async function* textOf(name: string): AsyncGenerator<Buffer | string> {
    if (SCRIPT_OR_STYLE.test(name)) {
      note(name, finding({ code: 'script-skipped' }));
      return;
    }
    try {
      const { file, format, findings, structure = NO_STRUCTURE, record } = await extractEntry(archive.bytes(name));
      const text = await fileSource(file);
      const parts = await findParts(text, format === 'zip' ? 'keep' : extraction.task.boilerplate);
      for (const found of [...findings, ...parts.findings]) note(name, found);
      const gap = members.length > 0 ? '\n\n' : '';
      const offset = size + gap.length;
      members.push({
        name,
        offset,
        structure: movedStructure(structure, parts.spans, offset),
        record: { ...record, ...parts.record },
      });
      size = parts.spans.reduce((sum, { start, end }) => sum + end - start, offset);
      yield gap;
      yield* bytesOf(text, parts.spans);
      await rm(file);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // A picture beside the text is ordinary. A part that is damaged or locked would leave the book incomplete.
      if (error.code !== 'unsupported-format' && error.code !== 'no-text') {
        throw new Refused(error.code, `${quotedName(name)}: ${error.message}`);
      }
      note(name, finding({ code: 'file-skipped', cause: error.reason }));
    }
  }

  async function* texts(): AsyncGenerator<Buffer | string> {
    for (const name of names) yield* textOf(name);
  }

  const file = await extraction.write(texts());
  const findings = [...alike.values()].map(({ found, files }): Finding => {
    return { ...found, files: files.slice(0, MOST_NAMES), detail: `${listed(files)}: ${found.detail}` };
  });
  if (members.length === 0) throw new Refused('no-text', 'The archive holds no file with text.', findings[0]?.detail);
  const count = findings.length - MOST_FINDINGS;
  if (count > 0) findings.splice(MOST_FINDINGS, count, finding({ code: 'more-findings', count }));
  if (members.length > 1) findings.unshift(finding({ code: 'files-joined', count: members.length }));
  return { file, format: 'zip', encoding: 'utf-8', findings, ...saidBy(members) };
}
