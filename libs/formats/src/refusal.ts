import type { Refusal } from '@wordmill/kernel';

type Unreadable = 'unsupported-format' | 'damaged-file' | 'encrypted-file' | 'no-text';
type OverLimit =
  | 'unpacked-too-large'
  | 'too-many-entries'
  | 'nested-too-deep'
  | 'extraction-too-slow'
  | 'extraction-out-of-memory';
type BadOption = 'unknown-encoding' | 'unknown-language';

/** Why a file was not read. The three groups are HTTP's 415, 413 and 400. */
export type FormatCode = Unreadable | OverLimit | BadOption;

export type FormatRefusal = Refusal<FormatCode>;

/** Carries a refusal out of nested streams and parsers. It never leaves this library. */
export class Refused extends Error {
  constructor(
    readonly code: FormatCode,
    /** What is wrong with the file. */
    readonly reason: string,
    advice?: string,
  ) {
    super(advice === undefined ? reason : `${reason} ${advice}`);
  }

  get refusal(): FormatRefusal {
    return { code: this.code, detail: this.message };
  }
}

/** Runs a parser, and blames the file for its failure. A failure of the machine, such as a full disk, stays one. */
export async function parsing<T>(what: string, parse: () => Promise<T>): Promise<T> {
  try {
    return await parse();
  } catch (error) {
    if (error instanceof Refused || (typeof error === 'object' && error !== null && 'syscall' in error)) throw error;
    const cause = (error instanceof Error ? error.message : String(error)).slice(0, 200).replace(/\.$/, '');
    throw new Refused('damaged-file', `The ${what} is damaged or cut short: ${cause}.`);
  }
}
