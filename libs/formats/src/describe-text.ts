import { type Body, findBody } from './body';
import { finding } from './findings';
import { languageOf } from './language';
import type { ReadingOptions } from './options';
import { type Source, windowOf } from './source';

export interface DescribeOptions extends Omit<ReadingOptions, 'encoding'> {
  /** For a caller that only counts: the language is detected only where it could change the tokens. */
  readonly onlyCounting?: boolean | undefined;
}

/** Where a text's body lies, and what language it is in. */
export interface TextDescription extends Body {
  /** An ISO 639 code, given or detected; nothing if the text does not tell. */
  readonly language: string | undefined;
  /** The sentences of `findings`. */
  readonly notices: readonly string[];
}

/** The languages whose detection changes the tokens, and so deserves a finding. */
const ELIDING = ['fr', 'it', 'ca'];
const BLANK_BYTES = 4096;

/** Describes the body of a UTF-8 text from a few samples. The options must have been checked. */
export async function describeBody(text: Source, body: Body, options: DescribeOptions): Promise<TextDescription> {
  const language = options.language ?? (await languageOf(text, body, options.onlyCounting));
  const findings = [...body.findings];
  if (language !== undefined && language !== options.language && ELIDING.includes(language)) {
    findings.push(finding({ code: 'language-guessed', language }));
  }
  const length = body.end - body.start;
  if (length < BLANK_BYTES && (await windowOf(text, body.start, length)).toString().trim() === '') {
    findings.push(finding({ code: 'empty-file' }));
  }
  return { ...body, language, findings, notices: findings.map(({ detail }) => detail) };
}

/** Describes a UTF-8 text as it stands, from its two ends and a few samples. */
export async function describeText(text: Source, options: DescribeOptions): Promise<TextDescription> {
  return describeBody(text, await findBody(text, options.boilerplate), options);
}
