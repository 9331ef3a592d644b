import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { err, ok, type Result } from '@wordmill/kernel';
import { bytesOf, findParts } from './body';
import { describeBody, type DescribeOptions, type TextDescription } from './describe-text';
import { chooseEncoding, type EncodingHints, writeAsUtf8 } from './encoding/choose';
import { Utf8Check } from './encoding/utf8-check';
import type { Limits } from './limits';
import { checkReadingOptions, type ReadingOptions } from './options';
import type { PlainText } from './plain-text';
import { type FormatRefusal, Refused } from './refusal';
import { containerOf, HEAD_BYTES, isBinary } from './sniff/binary';
import { markupOf } from './sniff/markup';
import { fileSource, type Source, windowOf } from './source';
import { movedStructure } from './structure';

export interface PrepareOptions extends ReadingOptions, DescribeOptions, EncodingHints {
  /** A folder of its own for the new text and for work in progress. It is made if needed; the caller removes it. */
  readonly folder: string;
  /** Stricter or looser limits than those for the file's size. */
  readonly limits?: Partial<Limits>;
  /**
   * Takes a file that begins as plain UTF-8 to be so throughout, which saves a pass over it. The caller then checks
   * what it reads, and prepares the file again without this if that fails.
   */
  readonly trustHead?: boolean;
}

/** A UTF-8 text that is ready to count: the bytes from `start` to `end` of `file`, or else of the source. */
export interface PreparedText extends Omit<PlainText, 'record'>, TextDescription {
  /** The size of the whole UTF-8 text, boilerplate included. */
  readonly size: number;
}

/** Up to this size, re-encoding takes less of the event loop than starting a process does. */
const RECODE_IN_PLACE_BYTES = 1 << 20;

const hasMarkup = (head: Buffer): boolean => markupOf(head.toString()) !== undefined;

/** Whether a file's first `HEAD_BYTES` are UTF-8 without markup, so that it will need no extractor if it goes on so. */
export function isPlainText(head: Uint8Array): boolean {
  const bytes = Buffer.from(head.buffer, head.byteOffset, Math.min(head.length, HEAD_BYTES));
  return containerOf(bytes) === undefined && new Utf8Check().push(bytes) && !isBinary(bytes) && !hasMarkup(bytes);
}

async function toPlainText(source: Source, options: PrepareOptions): Promise<PlainText> {
  const head = await windowOf(source, 0, HEAD_BYTES);
  const trusted = options.trustHead && isPlainText(head);
  const hints = trusted ? { ...options, utf8: true } : options;
  const isText = containerOf(head) === undefined;
  const choice = isText ? await chooseEncoding(source, head, hints) : undefined;
  if (isText && choice === undefined && !hasMarkup(head)) {
    return { file: undefined, format: 'text', encoding: 'utf-8', findings: [] };
  }

  await mkdir(options.folder, { recursive: true, mode: 0o700 });
  if (choice !== undefined && source.size <= RECODE_IN_PLACE_BYTES) {
    const file = join(options.folder, 'recoded');
    const text = await writeAsUtf8(source, choice, file);
    if (!hasMarkup(await windowOf(await fileSource(file), 0, HEAD_BYTES))) return text;
  }
  const { extractInChild } = await import('./extract/child-process');
  return extractInChild(source, options);
}

async function prepare(source: Source, options: PrepareOptions): Promise<PreparedText> {
  const plain = await toPlainText(source, options);
  let { file, structure } = plain;
  let text = file === undefined ? source : await fileSource(file);
  // Each file of an archive has lost its own boilerplate already.
  const { spans, findings, record } = await findParts(text, plain.format === 'zip' ? 'keep' : options.boilerplate);
  let body = spans[0]!;
  if (spans.length > 1) {
    await mkdir(options.folder, { recursive: true, mode: 0o700 });
    file = join(options.folder, 'parts');
    await writeFile(file, bytesOf(text, spans), { signal: options.signal });
    text = await fileSource(file);
    body = { start: 0, end: text.size };
    structure &&= movedStructure(structure, spans, 0);
  }
  const said = { findings: [...plain.findings, ...findings], record: { ...plain.record, ...record } };
  const { format, encoding } = plain;
  return {
    file,
    format,
    encoding,
    structure,
    size: text.size,
    ...(await describeBody(text, { ...body, ...said }, options)),
  };
}

/**
 * Makes any readable file ready to count. Plain UTF-8 stays where it is, unless boilerplate lies inside it;
 * anything else is written once to a new file.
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
