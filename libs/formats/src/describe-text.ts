import { type Body, findBody } from './body';
import { detectLanguage } from './language/detect-language';
import type { ReadingOptions } from './options';
import { type Source, windowOf } from './source';

/** Where a text's body lies, and what language it is in. */
export interface TextDescription extends Body {
  /** An ISO 639 code, given or detected; nothing if the text does not tell. */
  readonly language: string | undefined;
}

const LANGUAGE_SAMPLES = 4;
const LANGUAGE_SAMPLE_BYTES = 4000;
/** The languages whose detection changes the tokens, and so deserves a notice. */
const ELIDING = new Map([
  ['fr', 'French'],
  ['it', 'Italian'],
]);

/** Samples the whole length of the body, since a preface or a table of contents may be in another language. */
async function languageOf(text: Source, { start, end }: Body): Promise<string | undefined> {
  const step = Math.max(LANGUAGE_SAMPLE_BYTES, Math.ceil((end - start) / LANGUAGE_SAMPLES));
  const samples: Promise<Buffer>[] = [];
  for (let at = start + Math.floor((step - LANGUAGE_SAMPLE_BYTES) / 2); at < end; at += step) {
    samples.push(windowOf(text, at, Math.min(LANGUAGE_SAMPLE_BYTES, end - at)));
  }
  return detectLanguage(Buffer.concat(await Promise.all(samples)).toString());
}

/** Describes a UTF-8 text as it stands, from its two ends and a few samples. The options must have been checked. */
export async function describeText(text: Source, options: Omit<ReadingOptions, 'encoding'>): Promise<TextDescription> {
  const body = await findBody(text, options.boilerplate);
  if (options.language !== undefined) return { ...body, language: options.language };

  const language = await languageOf(text, body);
  const eliding = ELIDING.get(language ?? '');
  if (eliding === undefined) return { ...body, language };
  const notice = `The language was guessed to be ${eliding}, so an elided l' or d' is a token of its own.`;
  return { ...body, language, notices: [...body.notices, notice] };
}
