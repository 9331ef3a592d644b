import { LADDER_LIMITS, type LadderAnswer } from '@wordmill/contracts';
import { refuse, seededRandom } from '@wordmill/kernel';
import { isCommonWord, isSlur, primaryLanguage } from '@wordmill/lexicon';
import {
  adviseLadder,
  drawScrambled,
  type LadderAdvice,
  type LadderGraph,
  ladderGraph,
  type LadderPuzzle,
  type LadderQuestion,
  lettersOf,
  makeLadderPuzzle,
  RARITY,
  type Rarity,
  sameLetters,
  type Scrambled,
  solveLadder,
  withoutAccents,
} from '@wordmill/puzzles';
import type { Ruling } from '../table/game-kind';
import type { BookVocabulary } from './word-books';

/** SCOWL's tier of everyday words. */
const EVERYDAY = 20;
/** And of the words that most adults know. */
const FAMILIAR = 35;
/** In a book of another language, a word is common if it occurs this often. */
const OFTEN = 3;
const USUAL_LADDER_LENGTHS = [4, 3, 5, 6, 2];
const USUAL_LADDER_STEPS = [4, 3, 2, 1];

/** Whether a guess is English that a player would expect to count, in a book of this language. */
export function isEverydayWord(word: string, language: string | undefined): boolean {
  return primaryLanguage(language) === 'en' && word.length > 2 && isCommonWord(word, FAMILIAR) && !isSlur(word);
}

/** The value that a map holds for a key, made now if need be. */
export function remembered<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}

/**
 * Makes and solves the puzzles of one list of books. Each index is built once, for one word length, when first needed.
 * Every method takes and gives plain data, so that it can be asked across threads.
 */
export class Puzzler {
  private readonly byLength = new Map<number, Map<string, number>[]>();
  private readonly pools = new Map<number, string[]>();
  private readonly graphs = new Map<number, LadderGraph>();
  private byPlainSpelling: Map<string, string[]> | undefined;

  constructor(private readonly books: readonly BookVocabulary[]) {}

  /** A fair word of the first book that is not among `used`, and its scramble, which is no right answer itself. */
  drawShuffle(
    draw: Readonly<{ min: number; max: number; used: readonly string[]; everyday: boolean; seed: string }>,
  ): Scrambled | null {
    const used = new Set(draw.used);
    const lengths = Array.from({ length: draw.max - draw.min + 1 }, (_, index) => draw.min + index);
    const pool = lengths.flatMap((length) => this.pool(length)).filter((word) => !used.has(word));
    const isForbidden = (order: string): boolean =>
      isSlur(order) ||
      (draw.everyday && isEverydayWord(order, this.books[0]!.language)) ||
      this.ofLength(lettersOf(order).length).some((book) => book.has(order));
    return drawScrambled(pool, isForbidden, seededRandom(draw.seed)) ?? null;
  }

  /** The words that could have been drawn for a scramble. */
  unscramble(scramble: string): string[] {
    const letters = lettersOf(scramble);
    return this.pool(letters.length).filter(
      (word) => letters.every((letter) => word.includes(letter)) && sameLetters(word, scramble),
    );
  }

  /** For each of some words, the books' words with accents or ligatures that are the same without them. */
  accented(words: readonly string[]): string[][] {
    if (!this.byPlainSpelling) {
      const index = (this.byPlainSpelling = new Map<string, string[]>());
      const own = this.books.flatMap((book) => (book.builtIn ? [] : book.all().words));
      for (const word of new Set(own.filter((each) => /[^ -~]/.test(each)))) {
        remembered(index, withoutAccents(word), () => []).push(word);
      }
    }
    return words.map((word) => this.byPlainSpelling?.get(withoutAccents(word)) ?? []);
  }

  solveLadder(question: LadderQuestion): Ruling<LadderAnswer> {
    const { length } = lettersOf(question.from);
    if (length > LADDER_LIMITS.length) {
      return refuse(
        'wrong-length',
        `"${question.from}" is too long: a ladder's words have ${LADDER_LIMITS.length} letters at most.`,
      );
    }
    return solveLadder(this.graph(length), question);
  }

  adviseLadder({ current, to }: Readonly<{ current: string; to: string }>): LadderAdvice {
    return adviseLadder(this.graph(lettersOf(to).length), current, to);
  }

  /** A solvable puzzle. What is not chosen is four letters and four steps, or the nearest that the books allow. */
  makeLadder(
    wish: Readonly<{ length?: number | undefined; steps?: number | undefined; seed: string }>,
  ): LadderPuzzle | null {
    const random = seededRandom(wish.seed);
    for (const steps of wish.steps === undefined ? USUAL_LADDER_STEPS : [wish.steps]) {
      for (const length of wish.length === undefined ? USUAL_LADDER_LENGTHS : [wish.length]) {
        const puzzle = makeLadderPuzzle(this.graph(length), steps, random);
        if (puzzle) return puzzle;
      }
    }
    return null;
  }

  /** For each book, its words of one length with their counts. */
  private ofLength(length: number): Map<string, number>[] {
    return remembered(this.byLength, length, () =>
      this.books.map((book) => {
        const [{ words, counts }, found] = [book.ofLength(length), new Map<string, number>()];
        words.forEach((word, index) => book.isFair?.(word) !== false && found.set(word, counts[index]!));
        return found;
      }),
    );
  }

  private pool(length: number): string[] {
    return remembered(this.pools, length, () => {
      const book = this.books[0]!;
      const isKnown = (word: string): boolean => !book.builtIn || isCommonWord(word, EVERYDAY);
      return book
        .ofLength(length)
        .words.filter((word) => isKnown(word) && book.isFair?.(word) !== false && !isSlur(word));
    });
  }

  private graph(length: number): LadderGraph {
    return remembered(this.graphs, length, () => {
      const books = this.ofLength(length);
      // In a fair game the chosen book leads, so that `english` beside it does not supply the puzzle.
      const familiar = this.books.filter(({ builtIn, isFair }, index) => !(builtIn && isFair && index > 0));
      const isCommon = (word: string): boolean =>
        this.books.some((book, index) => {
          if (!familiar.includes(book)) return false;
          const { language = 'en' } = book;
          const count = books[index]!.get(word) ?? 0;
          return language === 'en' ? count > 0 && isCommonWord(word, EVERYDAY) : count >= OFTEN;
        });
      const rarityOf = (word: string): Rarity =>
        isSlur(word) ? RARITY.offensive : isCommon(word) ? RARITY.common : RARITY.rare;
      return ladderGraph(
        books.flatMap((book) => [...book.keys()]),
        length,
        rarityOf,
      );
    });
  }
}
