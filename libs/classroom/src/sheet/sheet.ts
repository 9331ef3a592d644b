import type { PuzzleKind } from '@wordmill/contracts';
import { type Random, seededRandom, shuffled } from '@wordmill/kernel';
import { isSlur } from '@wordmill/lexicon';
import { isAllLetters, lettersOf } from '@wordmill/puzzles';
import { asClue, betrays, type Example, GAP, scrambled, sentenceOf } from '../clues';
import type { Family, Lesson } from '../list/vocabulary';
import { type Grid, makeCrossword, makeWordSearch } from './grids';
import { type Cryptogram, fitToShuffle, makeCryptogram, makeLadders, type Shuffle } from './letter-puzzles';

/** The puzzles of a sheet, with their answers. One that was not asked for, or has no material, is empty. */
export type Sheet = Readonly<{
  gaps: readonly Example[];
  shuffles: readonly Shuffle[];
  ladders: readonly (readonly string[])[];
  cipher: Cryptogram | undefined;
  /** `place` is where the word's meaning stands among the meanings. */
  matching: readonly Readonly<{ word: string; clue: string; place: number }>[];
  crossword: (Grid & Readonly<{ clues: readonly string[] }>) | undefined;
  wordsearch: Grid | undefined;
}>;

export type SheetOptions = Readonly<{
  seed: string;
  puzzles: readonly PuzzleKind[];
  /** How many words of a ranking get a sentence. */
  words: number;
  /** Whether the words are the teacher's own list, all of which is wanted, or a ranking to choose from. */
  isList: boolean;
  clues: 'meanings' | 'sentences';
  swap?: readonly string[] | undefined;
}>;

/** The puzzles that ask for the class's words, with how many each takes from a ranking, and from a list. */
const HANDS = {
  gaps: [8, 30],
  shuffles: [6, 20],
  matching: [8, 26],
  crossword: [14, 20],
  wordsearch: [12, 20],
} as const;
type Dealt = keyof typeof HANDS;
type Hands = Record<Dealt, Family[]>;

/** No more words than these are looked at, of which the seed chooses among the first. */
const MOST_WORDS = 240;
const SPARE_WORDS = 10;

const wordOf = ({ forms }: Family): string => forms[0]!;

/** Deals a class's words to the puzzles, and finds each a sentence or a clue that shows no answer of the sheet. */
class Setter {
  readonly hands: Hands = { gaps: [], shuffles: [], matching: [], crossword: [], wordsearch: [] };
  private readonly gaps = new Map<Family, Example>();
  private readonly clues = new Map<Family, string>();
  private readonly answers = new Set<Family>();
  /** The words of all the sentences and clues that are printed. */
  private readonly printed = new Set<string>();
  private readonly sentences = new Set<string>();
  private readonly shuffleable: ReadonlySet<string>;

  constructor(
    private readonly lesson: Lesson,
    private readonly deck: readonly Family[],
    private readonly options: SheetOptions,
  ) {
    this.shuffleable = options.puzzles.includes('shuffles') ? fitToShuffle(deck.map(wordOf), lesson) : new Set();
  }

  /** `spares` take the places of the words that are swapped, so the others stay where they were. */
  deal(spares: readonly Family[]): void {
    const { puzzles, isList, words } = this.options;
    // All of a list is asked for, so from the start no sentence may show any of it.
    if (isList) for (const family of this.deck) this.answers.add(family);
    const dealt = new Set<Family>();
    for (const kind of (Object.keys(HANDS) as Dealt[]).filter((each) => puzzles.includes(each))) {
      const size = kind === 'gaps' && !isList ? words : HANDS[kind][isList ? 1 : 0];
      const hand = this.hands[kind];
      const take = (family: Family): boolean => {
        if (hand.length === size || hand.includes(family) || !this.accept(kind, family)) return false;
        hand.push(family);
        dealt.add(family);
        this.answers.add(family);
        return true;
      };
      const isGrid = kind !== 'gaps' && kind !== 'shuffles';
      for (const family of isList && isGrid ? [] : this.deck.filter((each) => !dealt.has(each))) {
        if (isList || this.swapsOf(family) === 0) take(family);
        else if (hand.length < size) {
          dealt.add(family);
          spares.some((spare) => !dealt.has(spare) && this.swapsOf(spare) === 0 && take(spare));
        }
      }
      // The bank of the gaps shows its words, so they are shuffled too only for want of any others.
      if (isGrid || (isList && hand.length === 0)) for (const family of this.answers) take(family);
    }
  }

  isAnswer(word: string, but?: Family): boolean {
    for (const family of this.answers) {
      if (family !== but && (family.forms.includes(word) || betrays(word, family.lemma))) return true;
    }
    return false;
  }

  gapOf(family: Family): Example {
    return this.gaps.get(family)!;
  }

  clueOf(family: Family): string {
    return this.clues.get(family)!;
  }

  /** Whole sentences that are not printed and show no answer. */
  *spareSentences(spares: readonly Family[], random: Random): Generator<string> {
    const isUnwelcome = (word: string): boolean => this.isAnswer(word) || (this.options.swap?.includes(word) ?? false);
    for (const family of shuffled([...this.deck, ...spares], random)) {
      for (const sentence of this.lesson.examplesOf(family).slice(0, 3).map(sentenceOf)) {
        const isWhole = /^\P{Ll}.*\p{Sentence_Terminal}\P{L}?$/u.test(sentence) && !sentence.includes('…');
        if (isWhole && !this.sentences.has(sentence) && !this.lesson.mentions(sentence, isUnwelcome)) yield sentence;
      }
    }
  }

  private swapsOf({ forms, lemma }: Family): number {
    return this.options.swap?.filter((word) => word === lemma || forms.includes(word)).length ?? 0;
  }

  private accept(kind: Dealt, family: Family): boolean {
    const word = wordOf(family);
    if (!this.answers.has(family)) {
      // "Whale" and "whaler" would fit each other's gaps.
      const isShown = [...this.printed].some((other) => family.forms.includes(other) || betrays(other, family.lemma));
      if (isShown || this.isAnswer(word) || [...this.answers].some(({ lemma }) => betrays(lemma, family.lemma)))
        return false;
    }
    if (kind === 'gaps') {
      const example = this.sentenceFor(family);
      return example !== undefined && Boolean(this.gaps.set(family, example));
    }
    if (kind === 'shuffles') return this.shuffleable.has(word);
    if (kind !== 'matching' && !isAllLetters(word)) return false;
    if (kind === 'wordsearch' || this.clues.has(family)) return true;
    const clue = this.clueFor(family, kind);
    return clue !== undefined && Boolean(this.clues.set(family, clue));
  }

  /** A sentence that shows no other answer; in a list, failing that, one in which the others are blanked out. */
  private sentenceFor(family: Family, form?: string): Example | undefined {
    const examplesOf = (wanted?: string): Example[] =>
      this.lesson.examplesOf(family).filter(({ word }) => (wanted ?? word) === word);
    // A word that the teacher typed is asked for as it was typed, if it can be.
    const typed = form ?? (this.options.isList && !family.own ? wordOf(family) : undefined);
    const all = form !== undefined || examplesOf(typed).length > 0 ? examplesOf(typed) : examplesOf();
    const turn = all.length > 0 && this.options.isList ? this.swapsOf(family) % all.length : 0;
    const examples = [...all.slice(turn), ...all.slice(0, turn)];
    const isAnswer = (word: string): boolean => this.isAnswer(word) || betrays(word, family.lemma);
    const fresh = examples.filter((example) => !this.sentences.has(sentenceOf(example)));
    const discreet = fresh.find(({ before, after }) => !this.lesson.mentions(`${before} ${after}`, isAnswer));
    const chosen = discreet ?? (this.options.isList ? (fresh[0] ?? examples[0]) : undefined);
    if (!chosen) return undefined;
    const veiled = (text: string): string =>
      text.replace(/[\p{L}\p{M}]+/gu, (word) => (isAnswer(word.toLowerCase()) ? '[…]' : word));
    this.sentences.add(sentenceOf(chosen));
    const example = { ...chosen, before: veiled(chosen.before), after: veiled(chosen.after) };
    this.print(`${example.before} ${example.after}`);
    return example;
  }

  /** The meaning if it is a fair clue, and otherwise a sentence with a gap. */
  private clueFor(family: Family, kind: Dealt): string | undefined {
    const { own, lemma } = family;
    const { isList, clues } = this.options;
    const sense = own ? { definition: own.definition, isClear: true } : this.lesson.senseOf(family);
    const isHidden = (word: string): boolean =>
      this.isAnswer(word) ||
      this.lesson.isExcluded(word) ||
      isSlur(word) ||
      betrays(word, lemma) ||
      (word.length > 3 && betrays(lemma, word));
    const meaning = sense?.definition ? asClue(sense.definition, isHidden) : undefined;
    // "See with attention" leads to "behold", and not to "beheld".
    const fitsForm = kind === 'matching' || wordOf(family) === lemma;
    const isFair =
      meaning !== undefined &&
      (!!own || !meaning.includes(GAP)) &&
      fitsForm &&
      (sense!.isClear || (isList && kind === 'matching'));
    // Where there are words to spare, matching is of meanings alone.
    if (kind === 'matching' && clues === 'meanings' && this.lesson.knowledge && !isList && !isFair) return undefined;
    const example = isFair && clues === 'meanings' ? undefined : this.sentenceFor(family, wordOf(family));
    if (example) return example.before + GAP + example.after;
    if (meaning === undefined || !(isFair || isList)) return undefined;
    this.print(meaning);
    return meaning;
  }

  /** Whether a ladder was not swapped, shows no answer, and has no rung that a sentence or a clue shows. */
  welcomes(ladder: readonly string[]): boolean {
    if (this.options.swap?.includes(ladder[0]!) || ladder.some((word) => this.isAnswer(word))) return false;
    return !ladder.slice(1, -1).some((word) => this.printed.has(word));
  }

  private print(text: string): void {
    for (const word of text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []) this.printed.add(word);
  }
}

/**
 * Sets the versions of a sheet that are asked for, which share their words and differ in all else that chance decides.
 * The same text, words and options always make the same sheets.
 */
export function makeSheets(
  lesson: Lesson,
  words: readonly Family[],
  options: SheetOptions,
  versions: readonly string[],
): Sheet[] {
  const { seed, puzzles, isList } = options;
  const needed = puzzles.reduce(
    (sum, kind) => sum + (kind in HANDS ? HANDS[kind as Dealt][0] : 0),
    Math.max(0, options.words - HANDS.gaps[0]),
  );
  // The seed chooses among the best, and the rest stand by for words that have no usable sentence.
  const best = isList ? words.length : needed + SPARE_WORDS;
  const deck = [...shuffled(words.slice(0, best), seededRandom(seed, 'words')), ...words.slice(best, MOST_WORDS)];
  const setter = new Setter(lesson, deck, options);
  setter.deal(deck.slice(best + SPARE_WORDS).concat(deck.slice(0, best + SPARE_WORDS).reverse()));
  const { hands } = setter;
  const familyOf = new Map(deck.map((family) => [wordOf(family), family]));
  const isUnfit = (text: string): boolean => isSlur(text) || (text.length > 2 && lesson.isExcluded(text));
  const others = isList && puzzles.includes('cipher') ? lesson.worthTeaching(1, 5).slice(0, MOST_WORDS) : [];

  return versions.map((version) => {
    const chance = (purpose: string): Random => seededRandom(seed, version, purpose);
    const ordered = (kind: Dealt): Family[] => (version === 'a' ? hands[kind] : shuffled(hands[kind], chance(kind)));
    const shuffles = ordered('shuffles').flatMap((family) => {
      const scramble = scrambled(wordOf(family), chance(`scramble ${family.lemma}`));
      return scramble === undefined ? [] : [{ word: wordOf(family), scramble }];
    });
    const places = shuffled(hands.matching.keys(), chance('meanings'));
    const matching = ordered('matching').map((family, i) => ({
      word: wordOf(family),
      clue: setter.clueOf(family),
      place: places[i]!,
    }));
    const crossword = makeCrossword(hands.crossword.map(wordOf), chance('crossword'));
    const alphabet = lettersOf(deck.map(wordOf).filter(isAllLetters).join(''));
    return {
      gaps: ordered('gaps').map((family) => setter.gapOf(family)),
      shuffles: shuffles.sort((a, b) => a.word.length - b.word.length),
      ladders: puzzles.includes('ladders')
        ? makeLadders(
            lesson,
            (path) => setter.welcomes(path),
            (shape) => chance(`ladder ${shape}`),
          )
        : [],
      cipher: puzzles.includes('cipher')
        ? makeCryptogram(setter.spareSentences(others, chance('sentence')), chance('cipher'))
        : undefined,
      matching: matching.length > 1 ? matching : [],
      crossword: crossword && {
        ...crossword,
        clues: crossword.words.map(({ word }) => setter.clueOf(familyOf.get(word)!)),
      },
      wordsearch: makeWordSearch(hands.wordsearch.map(wordOf), alphabet, isUnfit, chance('wordsearch')),
    };
  });
}
