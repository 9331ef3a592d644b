import { type Finding, type ListEntry, unwrap, type VocabularyEntry } from '@wordmill/contracts';
import { type Band, isSlur, knowledgeOf, noKnowledgeNotice, type WordKnowledge } from '@wordmill/lexicon';
import { isAllLetters, lettersOf } from '@wordmill/puzzles';
import { type Book, type researchBook, wordFilter } from '@wordmill/research';
import { normaliseWord, tokensOf } from '@wordmill/text';
import { type Example, exampleIn, sentenceOf } from '../clues';
import { examplesOf, MOST_BYTES_READ, readSentences, type Use } from './sentences';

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
const PARTS = 20;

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
export class Lesson {
  readonly knowledge: WordKnowledge | undefined;
  readonly findings: Finding[] = [];
  /** Every token of the text, with its uses. */
  readonly uses = new Map<string, Use[]>();
  private readonly families = new Map<string, Family>();
  private readonly examples = new Map<string, Example[]>();
  private readonly partOf = new Map<unknown, number>();
  private readonly excluded: ReadonlySet<string>;

  private constructor(
    readonly book: SetText,
    exclude: readonly string[],
    /** Whether a word is neither a name, a numeral or the like, nor one that the teacher left out. */
    readonly mayUse: (word: string) => boolean,
    private readonly isContentWord: (word: string) => boolean,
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
    const lesson: Lesson = new Lesson(book, exclude, mayUse, content.keep);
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

  /** The families worth teaching, the most worthwhile first. */
  worthTeaching(minBand: number, maxBand: number): Family[] {
    const { knowledge } = this;
    const families = [...this.families.values()].filter((family) => {
      const { lemma, forms, count } = family;
      if (!isFitForClass(lemma) || !this.isContentWord(lemma) || !this.mayUse(forms[0]!) || !this.mayUse(lemma))
        return false;
      if (!knowledge) return count > 1 || this.book.stats.tokens < LONG_TEXT;
      const band = knowledge.bandOf(lemma);
      return band >= minBand && band <= maxBand && knowledge.isTeachable(forms[0]!);
    });
    const worthOf = (family: Family): number => (knowledge ? family.count : burstinessOf(family, this.partOf));
    // Among equals, a word with a short sentence is learnt more easily.
    const shortest = ({ uses }: Family): number =>
      uses.reduce((least, use) => Math.min(least, Math.abs(use.sentence.tokens.length - 13)), 99);
    const ranked = families.map((family) => ({ family, worth: worthOf(family) - shortest(family) / 100 }));
    return ranked.sort((a, b) => b.worth - a.worth).map(({ family }) => family);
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
  examplesOf({ lemma, forms, uses, own }: Family): Example[] {
    let examples = this.examples.get(lemma);
    if (examples === undefined) {
      const { language } = this.book;
      const isBarred = (word: string): boolean => this.isExcluded(word);
      const words = [...forms, ...(this.knowledge?.familyOf(lemma) ?? [])];
      const chosen =
        own?.sentence && !this.mentions(own.sentence, isBarred) && exampleIn(own.sentence, words, language);
      examples = [...(chosen ? [chosen] : []), ...examplesOf(uses, forms, language, isBarred)];
      this.examples.set(lemma, examples);
    }
    return examples;
  }

  /** Whether a text has a word that passes a test. */
  mentions(text: string, test: (word: string) => boolean): boolean {
    return tokensOf(text, this.book.language).some(({ word }) => test(word));
  }

  entryOf(family: Family): VocabularyEntry {
    const { lemma, forms, count, uses, own } = family;
    const [example] = this.examplesOf(family);
    const wordsOf = (text: string): string[] => tokensOf(text).map(({ word }) => word);
    const usage = example && { before: wordsOf(example.before), after: wordsOf(example.after) };
    const [sense] = own ? [own] : (this.knowledge?.sensesOf(example?.word ?? lemma, usage) ?? []);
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
