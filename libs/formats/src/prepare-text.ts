import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { err, ok, type Result } from '@wordmill/kernel';
import { type DescribeOptions, describeText, type TextDescription } from './describe-text';
import { chooseEncoding, type EncodingHints, writeAsUtf8 } from './encoding/choose';
import { Utf8Check } from './encoding/utf8-check';
import type { Limits } from './limits';
import { checkReadingOptions, type ReadingOptions } from './options';
import type { PlainText } from './plain-text';
import { type FormatRefusal, Refused } from './refusal';
import { containerOf, HEAD_BYTES } from './sniff/binary';
import { markupOf } from './sniff/markup';
import { fileSource, type Source, windowOf } from './source';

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

async function toPlainText(source: Source, options: PrepareOptions): Promise<PlainText> {
  const head = await windowOf(source, 0, HEAD_BYTES);
  const trusted = options.trustHead && new Utf8Check().push(head) && !hasMarkup(head);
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
  const text = plain.file === undefined ? source : await fileSource(plain.file);
  // Each file of an archive has lost its own boilerplate already.
  const boilerplate = plain.format === 'zip' ? 'keep' : options.boilerplate;
  const described = await describeText(text, { ...options, boilerplate });
  const findings = [...plain.findings, ...described.findings];
  const record = { ...described.record, ...plain.record };
  return { ...plain, ...described, size: text.size, record, findings, notices: findings.map(({ detail }) => detail) };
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
