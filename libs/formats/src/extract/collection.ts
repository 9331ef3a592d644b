import { rm } from 'node:fs/promises';
import { findBody } from '../body';
import type { PlainText } from '../plain-text';
import { Refused } from '../refusal';
import { chunksOf, fileSource } from '../source';
import { type Archive, quotedName } from './archive';
import type { Job } from './job';

/** Extracts the text of an entry that has been unpacked to `path`. */
export type ExtractEntry = (path: string) => Promise<PlainText>;

/** Folders, and what an operating system or an editor leaves in them. */
const CLUTTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.[^./]|~\$|Thumbs\.db$|desktop\.ini$)/i;
/** The companions of a saved web page are text by content, so only their names tell. */
const SCRIPT_OR_STYLE = /\.(?:css|m?js|js\.download)$/i;
const MOST_NOTICES = 10;
const MOST_NAMES = 3;

function listed(names: readonly string[]): string {
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return names.slice(0, MOST_NAMES).map(quotedName).join(', ') + more;
}

/** The files of an archive as one text, in the natural order of their names, each without its own boilerplate. */
export async function fromCollection(archive: Archive, job: Job, extractEntry: ExtractEntry): Promise<PlainText> {
  const names = archive.names.filter((name) => !CLUTTER.test(name));
  names.sort(new Intl.Collator('en', { numeric: true }).compare);
  const namesByNotice = new Map<string, string[]>();
  const note = (name: string, notice: string): void => {
    namesByNotice
      .set(notice, namesByNotice.get(notice) ?? [])
      .get(notice)
      ?.push(name);
  };
  let read = 0;

  async function* textOf(name: string): AsyncGenerator<Buffer | string> {
    if (SCRIPT_OR_STYLE.test(name)) {
      note(name, 'Left out, as script or style.');
      return;
    }
    const unpacked = await job.write(archive.bytes(name));
    try {
      const { file = unpacked, format, notices } = await extractEntry(unpacked);
      const text = await fileSource(file);
      const body = await findBody(text, format === 'zip' ? 'keep' : job.task.boilerplate);
      for (const notice of [...notices, ...body.notices]) note(name, notice);
      if (read++ > 0) yield '\n\n';
      yield* chunksOf(text, body.start, body.end);
      await rm(file);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // A picture beside the text is ordinary. A part that is damaged or locked would leave the book incomplete.
      if (error.code !== 'unsupported-format' && error.code !== 'no-text') {
        throw new Refused(error.code, `${quotedName(name)}: ${error.message}`);
      }
      note(name, `Left out. ${error.message.replace(/(?<=\.) .*/, '')}`);
    }
    await rm(unpacked, { force: true });
  }

  async function* texts(): AsyncGenerator<Buffer | string> {
    for (const name of names) yield* textOf(name);
  }

  const file = await job.write(texts());
  const notices = [...namesByNotice].map(([notice, about]) => `${listed(about)}: ${notice}`);
  if (read === 0) throw new Refused('no-text', `The archive holds no file with text. ${notices[0] ?? ''}`.trim());
  if (notices.length > MOST_NOTICES)
    notices.splice(MOST_NOTICES, Infinity, `${notices.length - MOST_NOTICES} more notices are not shown.`);
  if (read > 1) notices.unshift(`${read} files of the archive were read as one book, in the order of their names.`);
  return { file, format: 'zip', encoding: 'utf-8', notices };
}
