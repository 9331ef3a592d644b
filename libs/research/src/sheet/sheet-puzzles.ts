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

let familiar: readonly string[] | undefined;

/** The English words that a pupil may know, and so may give as an answer though the book lacks them. */
const familiarEnglish = (): readonly string[] => (familiar ??= englishWords().filter((word) => isCommonWord(word, 35)));

const sortedLetters = (word: string): string => lettersOf(word).sort().join('');

/** The same for words of the same letters, and much cheaper than sorting them. */
function letterSum(word: string): number {
  let sum = 0;
  for (let at = 0; at < word.length; at++) sum += word.charCodeAt(at) ** 3;
  return sum;
}

/** Scrambles the first `count` words that have one answer: no other word that a pupil knows has their letters. */
export function makeShuffles(
  words: readonly string[],
  vocabulary: readonly ListedWord[],
  english: boolean,
  count: number,
  random: Random,
): Shuffle[] {
  const spellings = new Map(words.map((word) => [sortedLetters(word), 0]));
  const sums = new Set(words.map(letterSum));
  for (const word of new Set([...vocabulary.map((row) => row.word), ...(english ? familiarEnglish() : [])])) {
    const letters = sums.has(letterSum(word)) ? sortedLetters(word) : '';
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
  return shuffles.sort((a, b) => a.word.length - b.word.length);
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
    // Words that may not be used stay in the graph, so that no shorter ladder runs through them.
    const rarity = (word: string): Rarity => (isSlur(word) || used.has(word) ? RARITY.offensive : rarityOf(word));
    const fitting = words.filter((word) => word.length === letters || /[^a-z]/.test(word));
    const puzzle = makeLadderPuzzle(ladderGraph(fitting, letters, rarity), steps, random);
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
  const words = [...counts.keys(), ...(english ? familiarEnglish() : [])];
  const ownRarity = (word: string): Rarity =>
    counts.has(word) ? (english ? inEnglish : inBook)(word) : RARITY.offensive;
  const own = laddersAmong(words, ownRarity, [], LADDERS, random);
  const borrowed = english ? laddersAmong(words, inEnglish, own.flat(), LADDERS - own.length, random) : [];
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
