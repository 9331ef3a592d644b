import { ok, type Result } from '@wordmill/kernel';
import { isCommonWord } from '../english/commonness';
import { checkHeader, damaged, type Format, type FormatRefusal, stampHeader } from '../format';

export type WordKind = 'word' | 'name' | 'numeral' | 'abbreviation' | 'letter';

/** What a text's capitals are worth: `case` where they mark names, and otherwise why they do not. */
export type CaseBasis = 'case' | 'capitalised-nouns' | 'list' | 'one-case' | 'caseless';

/** A person or a place. */
export type BookName = Readonly<{
  word: string;
  written: string;
  /** Its uses; of a name that is `alsoWord`, those with a capital, which are this `share` of all. */
  count: number;
  share: number;
  /** Where the first of them begins, in bytes. */
  offset: number;
  alsoWord: boolean;
}>;

/** Rises whenever the same text would be judged differently, so that what was stored is made again. */
export const WORD_KINDS_VERSION = 1;

const FORMAT: Format = { name: 'list of names', magic: 'WMKD', version: WORD_KINDS_VERSION, headerBytes: 8 };

const NOTICES: Record<CaseBasis, string | undefined> = {
  case: undefined,
  'capitalised-nouns':
    'This language gives every noun a capital, so names are told by their titles and their lack of articles. Rare ones are missed.',
  list: 'This book is a list, so case says little. Only a capitalised entry that is no English word is taken for a name.',
  'one-case':
    'This book is written in one case, so names are told by their titles and, in English, by the dictionary. Some are missed.',
  caseless: 'This script has no capitals, so only those who are often named as speaking are taken for names.',
};

const KIND_PHRASES = {
  name: 'a name in this book',
  numeral: 'a Roman numeral',
  abbreviation: 'an abbreviation',
  letter: 'a stray letter',
};

/** Which of a book's tokens are not ordinary words. */
export class WordKinds {
  private mostlyNames: ReadonlySet<string> | undefined;

  constructor(
    readonly basis: CaseBasis,
    private readonly kinds: ReadonlyMap<string, WordKind>,
    /** People and places, the commonest first. */
    readonly names: readonly BookName[],
  ) {}

  static fromBytes(file: Uint8Array): Result<WordKinds, FormatRefusal> {
    const header = checkHeader(FORMAT, file);
    if (!header.ok) return header;
    try {
      const json = new TextDecoder().decode(file.subarray(FORMAT.headerBytes));
      const [basis, kinds, names] = JSON.parse(json) as [CaseBasis, [string, WordKind][], BookName[]];
      return ok(new WordKinds(basis, new Map(kinds), names));
    } catch {
      return damaged(FORMAT, 'it is cut short');
    }
  }

  toBytes(): Uint8Array {
    const json = JSON.stringify([this.basis, [...this.kinds], this.names]);
    const file = new TextEncoder().encode(' '.repeat(FORMAT.headerBytes) + json);
    stampHeader(FORMAT, file);
    return file;
  }

  /** Where case tells little, what was done instead. */
  get notice(): string | undefined {
    return NOTICES[this.basis];
  }

  /** What a token is in this book. One that is both a name and a word, as "Rose" and "rose", is a word. */
  kindOf(word: string): WordKind {
    return this.kinds.get(word) ?? 'word';
  }

  /** The same beside the `english` book, whose ordinary words stay words: "baker", though here it is only a street. */
  kindInEnglish(word: string): WordKind {
    const kind = this.kindOf(word);
    return kind === 'name' && isCommonWord(word, 50) ? 'word' : kind;
  }

  /** Every token that is not a word, with its kind. */
  marked(): Iterable<readonly [string, WordKind]> {
    return this.kinds;
  }

  /** Whether a token is a name, or a name's possessive, in most of its uses. */
  isName(word: string): boolean {
    this.mostlyNames ??= new Set(this.names.filter(({ share }) => share > 0.5).map((name) => name.word));
    return this.mostlyNames.has(word) || (word.endsWith("'s") && this.mostlyNames.has(word.slice(0, -2)));
  }
}

/** Why a fair game refuses a word: "DARCY is a name in this book." */
export function whyUnfair(word: string, kind: Exclude<WordKind, 'word'>): string {
  return `${word.toUpperCase()} is ${KIND_PHRASES[kind]}.`;
}
