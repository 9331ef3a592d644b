import { encode } from '@wordmill/cipher';
import { pick, type Random } from '@wordmill/kernel';
import { commonness, englishWords, isCommonWord, isSlur } from '@wordmill/lexicon';
import { ladderGraph, lettersOf, makeLadderPuzzle, RARITY, type Rarity, scramble } from '@wordmill/puzzles';
import type { ListedWord } from '../analyses/word-list';

export type Shuffle = Readonly<{ word: string; scramble: string }>;

/** `fromBook` says whether every word of the path is the book's. */
export type Ladder = Readonly<{ path: readonly string[]; fromBook: boolean }>;

export type Cryptogram = Readonly<{ plain: string; enciphered: string; key: number }>;

const SHUFFLE_LETTERS = { fewest: 4, most: 9 };
/** Letters and steps, from easy to hard; then what to try for a book that has no such ladder. */
const LADDER_SHAPES = [
  [3, 3],
  [4, 3],
  [4, 4],
  [5, 3],
  [3, 4],
  [4, 2],
  [3, 2],
  [5, 2],
] as const;
const LADDERS = 3;
const CIPHER_LENGTH = { shortest: 20, longest: 90 };

const sortedLetters = (word: string): string => lettersOf(word).sort().join('');

/** Scrambles the first `count` words that have one answer: no other word of the book has the same letters. */
export function makeShuffles(
  words: readonly string[],
  vocabulary: readonly ListedWord[],
  count: number,
  random: Random,
): Shuffle[] {
  const spellings = new Map(words.map((word) => [sortedLetters(word), 0]));
  for (const { word } of vocabulary) {
    const letters = word.length <= 4 * SHUFFLE_LETTERS.most ? sortedLetters(word) : '';
    if (spellings.has(letters)) spellings.set(letters, spellings.get(letters)! + 1);
  }
  const shuffles: Shuffle[] = [];
  for (const word of words) {
    const { length } = lettersOf(word);
    const fits = length >= SHUFFLE_LETTERS.fewest && length <= SHUFFLE_LETTERS.most;
    if (shuffles.length === count || !fits || spellings.get(sortedLetters(word))! > 1) continue;
    const order = scramble(word, (letters) => isSlur(letters) || commonness(letters) !== undefined, random);
    if (order !== undefined) shuffles.push({ word, scramble: order });
  }
  return shuffles;
}

function laddersAmong(
  words: readonly string[],
  rarityOf: (word: string) => Rarity,
  taken: readonly string[],
  count: number,
  random: Random,
): (readonly string[])[] {
  const paths: (readonly string[])[] = [];
  for (const [letters, steps] of LADDER_SHAPES) {
    if (paths.length === count) break;
    const used = new Set([...taken, ...paths.flat()]);
    // The unfit stay in the graph, so that no shorter ladder runs through them.
    const rarity = (word: string): Rarity => (isSlur(word) || used.has(word) ? RARITY.offensive : rarityOf(word));
    const puzzle = makeLadderPuzzle(ladderGraph(words, letters, rarity), steps, random);
    if (puzzle) paths.push(puzzle.path);
  }
  return paths;
}

/** Solvable ladders of the book's own words. A short English text is helped out with everyday words. */
export function makeLadders(vocabulary: readonly ListedWord[], english: boolean, random: Random): Ladder[] {
  const counts = new Map(vocabulary.map(({ word, count }) => [word, count]));
  // A book's short tokens include Roman numerals and halves of words, which nobody would guess.
  const inEnglish = (word: string): Rarity =>
    isCommonWord(word, 20) ? RARITY.common : isCommonWord(word, 35) ? RARITY.rare : RARITY.offensive;
  const inBook = (word: string): Rarity =>
    /^[ivxlc]+$/.test(word) ? RARITY.offensive : counts.get(word)! > 2 ? RARITY.common : RARITY.rare;
  const own = laddersAmong([...counts.keys()], english ? inEnglish : inBook, [], LADDERS, random);
  const everyday = (): string[] => englishWords().filter((word) => word.length <= 5 && isCommonWord(word, 20));
  const lacking = english ? LADDERS - own.length : 0;
  const borrowed = lacking > 0 ? laddersAmong(everyday(), inEnglish, own.flat(), lacking, random) : [];
  return [...own.map((path) => ({ path, fromBook: true })), ...borrowed.map((path) => ({ path, fromBook: false }))];
}

/** Enciphers the first sentence that fits the page and is written in a–z, apart from a few accents. */
export function makeCryptogram(sentences: readonly string[], random: Random): Cryptogram | undefined {
  for (const plain of sentences) {
    const letters = plain.match(/\p{L}/gu)?.length ?? 0;
    const moving = plain.match(/[a-z]/gi)?.length ?? 0;
    if (plain.length > CIPHER_LENGTH.longest || moving < CIPHER_LENGTH.shortest || moving < 0.9 * letters) continue;
    const choices = Array.from({ length: 25 }, (_, i) => ({
      key: i + 1,
      enciphered: encode(plain.toLowerCase(), i + 1),
    }));
    const clean = choices.filter(({ enciphered }) => !enciphered.split(/\P{L}+/u).some(isSlur));
    if (clean.length > 0) return { plain, ...pick(clean, random) };
  }
  return undefined;
}
