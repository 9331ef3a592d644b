import { type Finding, type ListEntry, unwrap, type VocabularyEntry } from '@wordmill/contracts';
import {
  type Band,
  type ChosenSense,
  isSlur,
  knowledgeOf,
  noKnowledgeNotice,
  type WordKinds,
  type WordKnowledge,
} from '@wordmill/lexicon';
import { isAllLetters, lettersOf } from '@wordmill/puzzles';
import { type Book, type researchBook, wordFilter } from '@wordmill/research';
import { normaliseWord, tokensOf } from '@wordmill/text';
import { type Example, exampleIn, sentenceOf } from '../clues';
import {
  around,
  type Company,
  examplesOf,
  isLowerCase,
  misfitOf,
  MOST_BYTES_READ,
  quote,
  type Quoted,
  readSentences,
  usageOf,
  type Use,
  wordAt,
} from './sentences';

/** A book or an excerpt, as `researchBook` opens it. */
export type SetText = ReturnType<typeof researchBook>;

/** A word of a book in all its forms, the commonest first. */
export type Family = Readonly<{
  lemma: string;
  forms: readonly string[];
  count: number;
  uses: readonly Use[];
  /** What the teacher wrote for it in a kept list. */
  own?: ListEntry;
}>;

/** What the teacher wants left out. */
export type Omissions = Readonly<{ exclude?: readonly string[] | undefined; stoplist?: Book | undefined }>;

const LONGEST_WORD = 16;
const IDEOGRAPHIC = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
/** With no dictionary to ask, a word that a text of this many tokens has only once may be a misprint. */
const LONG_TEXT = 20_000;
/** In a shorter text, a word that only opens sentences is not suspected of being a name. */
const SHORT_TEXT = 300;
/** Only a short word is likely to be another's spelling in dialect. */
const LONGEST_RESPELLING = 6;
const PARTS = 20;
/** So many uses of a word, and words on each side of them, tell its sense and whether it is dialect. */
const [USES_READ, REACH] = [40, 6];
/** A sentence with more flaws than this is a heading or a fragment. */
const FAIR_SENTENCE = 15;

function isFitForClass(word: string): boolean {
  const letters = lettersOf(word).length;
  const shortest = IDEOGRAPHIC.test(word) ? 2 : 4;
  return letters >= shortest && letters <= LONGEST_WORD && isAllLetters(word) && !isSlur(word);
}

/** What a book is about comes in bursts, and filler evenly: the log-likelihood of a word against an even spread. */
function burstinessOf({ uses }: Family, partOf: ReadonlyMap<unknown, number>): number {
  const parts = new Float64Array(PARTS);
  for (const { sentence } of uses) parts[partOf.get(sentence)!]!++;
  return parts.reduce((sum, seen) => sum + (seen && seen * Math.log((seen * PARTS) / uses.length)), 0);
}

/** The count of each word of some books, or of each family where their language has families. */
export async function countsIn(
  books: readonly Book[],
  knowledge: WordKnowledge | undefined,
): Promise<Map<string, number>> {
  const totals = new Map<string, number>();
  for (const book of books) {
    for await (const { words, counts } of book.vocabulary()) {
      words.forEach((word, i) => {
        const lemma = knowledge?.lemmaOf(word) ?? word;
        totals.set(lemma, (totals.get(lemma) ?? 0) + counts[i]!);
      });
    }
  }
  return totals;
}

/** A book read for a class: its words in their families, each with the sentences that could show it. */
export class Lesson implements Company {
  readonly knowledge: WordKnowledge | undefined;
  readonly findings: Finding[] = [];
  /** Every token of the text, with its uses. */
  readonly uses = new Map<string, Use[]>();
  private readonly families = new Map<string, Family>();
  private readonly examples = new Map<string, (Quoted | Example)[]>();
  private readonly barred = new Set<string>();
  private readonly partOf = new Map<unknown, number>();
  private readonly excluded: ReadonlySet<string>;

  private constructor(
    readonly book: SetText,
    exclude: readonly string[],
    /** Whether a word is neither a name, a numeral or the like, nor one that the teacher left out. */
    readonly mayUse: (word: string) => boolean,
    private readonly isContentWord: (word: string) => boolean,
    /** What the text's capitals say, and whether it is a mere list of words, which has no sentences. */
    private readonly basis: WordKinds['basis'],
  ) {
    this.knowledge = knowledgeOf(book.language);
    const words = tokensOf(exclude.join(' '), book.language).map(({ word }) => word);
    this.excluded = new Set(words.flatMap((word) => this.knowledge?.familyOf(word) ?? [word]));
  }

  static async of(book: SetText, { exclude = [], stoplist }: Omissions): Promise<Lesson> {
    const kinds = await book.open.kinds();
    const allowed = unwrap(await wordFilter([book], { stopwords: 'keep', stoplist }));
    const content = unwrap(await wordFilter([book], { stopwords: 'skip' }));
    const mayUse = (word: string): boolean =>
      allowed.keep(word) && !lesson.isExcluded(word) && kinds.kindOf(word) === 'word' && !kinds.isName(word);
    const lesson: Lesson = new Lesson(book, exclude, mayUse, content.keep, kinds.basis);
    await lesson.read();
    if (kinds.notice) lesson.findings.push({ code: 'names-unsure', detail: kinds.notice });
    if (!lesson.knowledge) lesson.findings.push({ code: 'no-meanings', detail: noKnowledgeNotice(book.language) });
    return lesson;
  }

  private async read(): Promise<void> {
    const sentences = await readSentences(this.book.open);
    sentences.forEach((sentence, i) => {
      this.partOf.set(sentence, Math.floor((i * PARTS) / sentences.length));
      sentence.tokens.forEach(({ word }, at) => {
        if (!this.uses.get(word)?.push({ sentence, at })) this.uses.set(word, [{ sentence, at }]);
      });
    });
    for (const [word, uses] of [...this.uses].sort((a, b) => b[1].length - a[1].length)) {
      if (isSlur(word) || this.isExcluded(word)) this.barred.add(word);
      const lemma = this.lemmaOf(word);
      const { forms = [], uses: others = [] } = this.families.get(lemma) ?? {};
      const all = others.concat(uses);
      this.families.set(lemma, { lemma, forms: [...forms, word], count: all.length, uses: all });
    }
    if (this.book.text.end - this.book.text.start > MOST_BYTES_READ) {
      const detail = `Only the first ${MOST_BYTES_READ / 2 ** 20} MiB of the text were read. Choose "chapters" for the rest.`;
      this.findings.push({ code: 'read-in-part', detail });
    }
  }

  lemmaOf(word: string): string {
    return this.knowledge?.lemmaOf(word) ?? word;
  }

  bandOf({ lemma }: Family): Band | null {
    return this.knowledge?.bandOf(lemma) ?? null;
  }

  /** Whether the teacher excluded a word, or another of its family. */
  isExcluded(word: string): boolean {
    return this.excluded.has(word);
  }

  isBarred(word: string): boolean {
    return this.barred.has(word);
  }

  hardnessOf(word: string): number {
    const { knowledge } = this;
    return !knowledge ? 0 : knowledge.isStandard(word) ? Math.max(0, knowledge.bandOf(word) - 3) : 8;
  }

  /** The families worth teaching, the most worthwhile first. Each has a sentence, unless the text is a list. */
  worthTeaching(minBand: number, maxBand: number): Family[] {
    const ranked = [...this.families.values()].flatMap((family) => {
      if (!this.isAtLevel(family, minBand, maxBand) || !this.isFit(family)) return [];
      const flaws = this.basis === 'list' ? 0 : this.leastFlaws(family);
      const worth = this.knowledge ? family.count : burstinessOf(family, this.partOf);
      // A word is learnt more easily from a good sentence.
      return flaws === Infinity ? [] : [{ family, worth: worth / (flaws > FAIR_SENTENCE ? 2.5 : 1) - flaws / 1000 }];
    });
    return ranked.sort((a, b) => b.worth - a.worth).map(({ family }) => family);
  }

  private isAtLevel({ lemma, count }: Family, minBand: number, maxBand: number): boolean {
    const { knowledge } = this;
    if (!knowledge) return count > 1 || this.book.stats.tokens < LONG_TEXT;
    const [band, base] = [knowledge.bandOf(lemma), knowledge.baseOf(lemma)];
    if (band < minBand || band > maxBand) return false;
    return base === undefined || (!this.uses.has(base) && knowledge.bandOf(base) >= minBand);
  }

  private isFit({ lemma, forms, uses }: Family): boolean {
    const { knowledge } = this;
    if (!isFitForClass(lemma) || !this.isContentWord(lemma) || !this.mayUse(forms[0]!) || !this.mayUse(lemma))
      return false;
    // A few chapters may have a name only at the start of sentences, or once.
    const isDoubtful = (use: Use): boolean => !isLowerCase(use) && (use.at > 0 || this.book.stats.tokens > SHORT_TEXT);
    if (this.basis === 'case' && uses.every(isDoubtful)) return false;
    if (!knowledge) return true;
    // "Pore" among "gwine" and "dey" is a spelling of "poor", and so is "'stead" of "instead".
    const isClipped = ({ sentence: { text, tokens }, at }: Use): boolean =>
      /[ "“]['’]$/.test(text.slice(Math.max(0, tokens[at]!.start - 2), tokens[at]!.start));
    const isOdd = (use: Use): boolean => isLowerCase(use) && !knowledge.isStandard(wordAt(use));
    const read = this.basis === 'list' ? [] : uses.slice(0, USES_READ);
    const inDialect = read.filter(
      (use) => isClipped(use) || (wordAt(use).length <= LONGEST_RESPELLING && around(use, REACH).some(isOdd)),
    );
    return 2 * inDialect.length < read.length + 1 && knowledge.isTeachable(forms[0]!);
  }

  /** The flaws of a family's first fair sentence, or else of its best. */
  private leastFlaws({ uses, forms }: Family): number {
    let least = Infinity;
    for (const use of uses.toSorted((a, b) => misfitOf(a) - misfitOf(b))) {
      least = Math.min(least, quote(use, forms, this)?.flaws ?? Infinity);
      if (least <= FAIR_SENTENCE) break;
    }
    return least;
  }

  /** A family led by its dictionary form, if the text has that. */
  plainly(family: Family): Family {
    const { lemma, forms } = family;
    return forms.includes(lemma) ? { ...family, forms: [...new Set([lemma, ...forms])] } : family;
  }

  /** The families of the teacher's words, each led by the form that was typed. One that the text lacks has no uses. */
  listed(entries: readonly (string | ListEntry)[]): Family[] {
    const families = new Map<string, Family>();
    for (const entry of entries) {
      const word = normaliseWord(typeof entry === 'string' ? entry : entry.lemma);
      const lemma = this.families.has(word) && !this.uses.has(word) ? word : this.lemmaOf(word);
      if (families.has(lemma) || this.isExcluded(word)) continue;
      const { forms = [], count = 0, uses = [] } = this.families.get(lemma) ?? {};
      const led = count === 0 || forms.includes(word) ? [...new Set([word, ...forms])] : forms;
      families.set(lemma, { lemma, forms: led, count, uses, ...(typeof entry !== 'string' && { own: entry }) });
    }
    return [...families.values()];
  }

  /** The sentences that could show a family, the best first. One that the teacher chose leads. */
  examplesOf({ lemma, forms, uses, own }: Family): (Quoted | Example)[] {
    const key = `${lemma} ${forms[0]!} ${own?.sentence ?? ''}`;
    let examples = this.examples.get(key);
    if (examples === undefined) {
      const words = [...forms, ...(own?.forms.map(normaliseWord) ?? []), ...(this.knowledge?.familyOf(lemma) ?? [])];
      const written = own?.sentence ?? '';
      const chosen =
        !this.mentions(written, (word) => this.isExcluded(word)) && exampleIn(written, words, this.book.language);
      const others = examplesOf(this.basis === 'list' ? [] : uses, forms, this).filter(
        (example) => sentenceOf(example) !== own?.sentence,
      );
      examples = [...(chosen ? [chosen] : []), ...others];
      this.examples.set(key, examples);
    }
    return examples;
  }

  /** Whether a text has a word that passes a test. */
  mentions(text: string, test: (word: string) => boolean): boolean {
    return tokensOf(text, this.book.language).some(({ word }) => test(word));
  }

  /** The sense that a family has in its best sentence. */
  senseOf(family: Family): ChosenSense | undefined {
    const shown = this.examplesOf(family).find((example) => 'use' in example)?.use;
    const step = Math.ceil(family.uses.length / USES_READ);
    const uses = [...(shown ? [shown] : []), ...family.uses.filter((use, i) => use !== shown && i % step === 0)];
    return this.knowledge?.senseIn({
      uses: uses.length > 0 ? uses.map(usageOf) : [{ before: undefined, word: family.forms[0]!, after: undefined }],
      nearby: uses.flatMap((use) => around(use, 2 * REACH).map(wordAt)),
      countOf: (lemma) => this.families.get(lemma)?.count ?? 0,
      tokens: this.book.stats.tokens,
    });
  }

  entryOf(family: Family): VocabularyEntry {
    const { lemma, forms, count, uses } = family;
    const [example] = this.examplesOf(family);
    const sense = this.senseOf(family);
    const first = uses.reduce((least, { sentence }) => Math.min(least, sentence.chapter ?? Infinity), Infinity);
    return {
      lemma,
      forms: count > 0 ? [...forms] : [],
      count,
      band: this.bandOf(family),
      firstChapter: first === Infinity ? null : first,
      partOfSpeech: sense?.partOfSpeech ?? null,
      definition: sense?.definition ?? null,
      sentence: example ? sentenceOf(example) : null,
    };
  }
}
