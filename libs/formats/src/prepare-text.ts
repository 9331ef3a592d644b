import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { err, ok, type Result } from '@wordmill/kernel';
import { type Body, findBody } from './body';
import { chooseEncoding, type EncodingHints } from './encoding/choose';
import { detectLanguage } from './language/detect-language';
import type { Limits } from './limits';
import { checkReadingOptions, type ReadingOptions } from './options';
import { type PlainText, writeAsUtf8 } from './plain-text';
import { type FormatRefusal, Refused } from './refusal';
import { containerOf, HEAD_BYTES } from './sniff/format';
import { markupOf } from './sniff/markup';
import { fileSource, type Source, windowOf } from './source';

export interface PrepareOptions extends ReadingOptions, EncodingHints {
  /** A folder of its own for the new text and for work in progress. It is made if needed; the caller removes it. */
  readonly folder: string;
  /** Stricter or looser limits than those for the file's size. */
  readonly limits?: Partial<Limits>;
}

/** A UTF-8 text that is ready to count: the bytes from `start` to `end` of `file`, or else of the source. */
export interface PreparedText extends PlainText, Body {
  /** The size of the whole UTF-8 text, boilerplate included. */
  readonly size: number;
  /** An ISO 639 code, given or detected; nothing if the text does not tell. */
  readonly language: string | undefined;
}

/** Up to this size, re-encoding takes less of the event loop than starting a process does. */
const RECODE_IN_PLACE_BYTES = 1 << 20;
const LANGUAGE_SAMPLES = 4;
const LANGUAGE_SAMPLE_BYTES = 4000;
/** The languages whose detection changes the tokens, and so deserves a notice. */
const ELIDING = new Map([
  ['fr', 'French'],
  ['it', 'Italian'],
]);

const hasMarkup = (head: Buffer): boolean => markupOf(head.toString()) !== undefined;

async function toPlainText(source: Source, options: PrepareOptions): Promise<PlainText> {
  const head = await windowOf(source, 0, HEAD_BYTES);
  const choice = containerOf(head) === undefined ? await chooseEncoding(source, head, options) : undefined;
  if (choice === 'plain' && !hasMarkup(head))
    return { file: undefined, format: 'text', encoding: 'utf-8', notices: [] };

  await mkdir(options.folder, { recursive: true, mode: 0o700 });
  if (choice !== undefined && choice !== 'plain' && source.size <= RECODE_IN_PLACE_BYTES) {
    const file = join(options.folder, 'recoded');
    const text = await writeAsUtf8(source, choice, file);
    if (!hasMarkup(await windowOf(await fileSource(file), 0, HEAD_BYTES))) return text;
  }
  const { extractInChild } = await import('./extract/child-process');
  return extractInChild(source, options);
}

/** Samples the whole length of the body, since a preface or a table of contents may be in another language. */
async function languageOf(text: Source, { start, end }: Body): Promise<string | undefined> {
  const step = Math.max(LANGUAGE_SAMPLE_BYTES, Math.ceil((end - start) / LANGUAGE_SAMPLES));
  const samples: Promise<Buffer>[] = [];
  for (let at = start + Math.floor((step - LANGUAGE_SAMPLE_BYTES) / 2); at < end; at += step) {
    samples.push(windowOf(text, at, Math.min(LANGUAGE_SAMPLE_BYTES, end - at)));
  }
  return detectLanguage(Buffer.concat(await Promise.all(samples)).toString());
}

async function prepare(source: Source, options: PrepareOptions): Promise<PreparedText> {
  const plain = await toPlainText(source, options);
  const text = plain.file === undefined ? source : await fileSource(plain.file);
  // Each file of an archive has lost its own boilerplate already.
  const body = await findBody(text, plain.format === 'zip' ? 'keep' : options.boilerplate);
  const language = options.language ?? (await languageOf(text, body));

  const notices = [...plain.notices, ...body.notices];
  const eliding = options.language === undefined ? ELIDING.get(language ?? '') : undefined;
  if (eliding) notices.push(`The language was guessed to be ${eliding}, so an elided l' or d' is a token of its own.`);
  return { ...plain, ...body, size: text.size, language, notices };
}

/**
 * Makes any readable file ready to count. Plain UTF-8 stays where it is; anything else is written once to a new file.
 * A refusal is final, since it is about the file. A failure of the source or the disk, or an abort, throws.
 */
export async function prepareText(
  source: Source,
  options: PrepareOptions,
): Promise<Result<PreparedText, FormatRefusal>> {
  const checked = await checkReadingOptions(options);
  if (!checked.ok) return checked;
  try {
    return ok(await prepare(source, { ...options, ...checked.value }));
  } catch (error) {
    if (error instanceof Refused) return err(error.refusal);
    throw error;
  }
}
