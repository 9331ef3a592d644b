import { ok, refuse, type Result } from '@wordmill/kernel';
import { languageCode } from './language';
import type { FormatRefusal } from './refusal';

/** What a user may say about a file. Whatever is left out is detected. */
export interface ReadingOptions {
  readonly encoding?: string | undefined;
  readonly language?: string | undefined;
  readonly boilerplate?: 'keep' | 'skip' | undefined;
}

const isGiven = (value: string | undefined): value is string => !/^\s*(?:auto)?\s*$/i.test(value ?? '');
const quoted = (value: string): string => JSON.stringify(value.slice(0, 40));

/** The options in their canonical spelling (`fr` for `FR-ca`, `windows-1252` for `Latin1`), or the one that is wrong. */
export async function checkReadingOptions(options: ReadingOptions): Promise<Result<ReadingOptions, FormatRefusal>> {
  let encoding, language;
  if (isGiven(options.encoding)) {
    const { encodingNamed } = await import('./encoding/recode');
    encoding = encodingNamed(options.encoding);
    if (encoding === undefined) {
      const advice = 'Use a name such as utf-8, utf-16le, windows-1252 or shift_jis.';
      return refuse('unknown-encoding', `The encoding ${quoted(options.encoding)} is not known. ${advice}`);
    }
  }
  if (isGiven(options.language)) {
    language = languageCode(options.language);
    if (language === undefined) {
      const advice = 'Use a code such as en, fr or de.';
      return refuse('unknown-language', `The language ${quoted(options.language)} is not known. ${advice}`);
    }
  }
  return ok({ encoding, language, boilerplate: options.boilerplate });
}
