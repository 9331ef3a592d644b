import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bytesSource } from '@wordmill/text';
import { type PrepareOptions, prepareText } from '../prepare-text';

type Options = Omit<PrepareOptions, 'folder'>;

/** Prepares bytes as a caller would, and adds the body as a string and as its words, and the structure with the words that it points at. */
export async function attempt(content: Buffer | string, options: Options = {}) {
  const bytes = Buffer.from(content);
  const folder = await mkdtemp(join(tmpdir(), 'wordmill-formats-'));
  try {
    const result = await prepareText(bytesSource(bytes), { ...options, folder });
    if (!result.ok) return result;
    const { file, start, end } = result.value;
    const whole = file === undefined ? bytes : await readFile(file);
    const text = whole.toString('utf8', start, end);
    const { headings = [], pages = [], italics = [] } = result.value.structure ?? {};
    const wordAt = (offset: number) => /^\S*/.exec(whole.toString('utf8', offset, offset + 99))![0];
    const places = {
      headings: headings.map(({ level, title, offset }) => [level, title, wordAt(offset)]),
      pages: pages.map(({ label, offset }) => [label, wordAt(offset)]),
      italics: italics.map((span) => whole.toString('utf8', span.start, span.end)),
    };
    return { ok: true as const, value: { ...result.value, ...places, text, words: text.match(/\S+/g) ?? [] } };
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function read(content: Buffer | string, options?: Options) {
  const result = await attempt(content, options);
  if (!result.ok) throw new Error(`Refused: ${result.error.detail}`);
  return result.value;
}

export async function refusalOf(content: Buffer | string, options?: Options) {
  const result = await attempt(content, options);
  if (result.ok) throw new Error(`Read as ${result.value.format}: ${result.value.text.slice(0, 80)}`);
  return result.error;
}
