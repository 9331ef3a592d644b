import { encode } from '@wordmill/cipher';
import { pick, type Random } from '@wordmill/kernel';
import { familiarEnglish, isCommonWord, isSlur } from '@wordmill/lexicon';
import { isAllLetters, ladderGraph, lettersOf, makeLadderPuzzle, RARITY, type Rarity } from '@wordmill/puzzles';
import type { Lesson } from '../list/vocabulary';

export type Shuffle = Readonly<{ word: string; scramble: string }>;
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
const LADDER_TRIES = 30;
const CIPHER_LENGTH = { shortest: 20, longest: 90 };

const sortedLetters = (word: string): string => lettersOf(word).sort().join('');

/** The same for words of the same letters, and much cheaper than sorting them. */
function letterSum(word: string): number {
  let sum = 0;
  for (let at = 0; at < word.length; at++) sum += word.charCodeAt(at) ** 3;
  return sum;
}

/** The words of a good length to scramble that have one answer: no other word that a pupil knows has their letters. */
export function fitToShuffle(words: readonly string[], lesson: Lesson): Set<string> {
  const spellings = new Map(words.map((word) => [sortedLetters(word), new Set<string>()]));
  const sums = new Set(words.map(letterSum));
  for (const word of [...words, ...lesson.uses.keys(), ...(lesson.knowledge ? familiarEnglish() : [])]) {
    if (sums.has(letterSum(word))) spellings.get(sortedLetters(word))?.add(word);
  }
  return new Set(
    words.filter((word) => {
      const { length } = lettersOf(word);
      const fits = length >= SHUFFLE_LETTERS.fewest && length <= SHUFFLE_LETTERS.most && isAllLetters(word);
      return fits && spellings.get(sortedLetters(word))!.size === 1;
    }),
  );
}

/**
 * Ladders that the text's own words solve, the easiest first, and only those that `isWelcome`. Each shape has its own
 * run of chance, so turning one ladder away leaves the others as they were.
 */
export function makeLadders(
  lesson: Lesson,
  isWelcome: (path: readonly string[]) => boolean,
  chance: (shape: string) => Random,
): (readonly string[])[] {
  // A book's short tokens include halves of words, which nobody would guess.
  const rarityOf = (word: string): Rarity => {
    // Words that may not be used stay in the graph, so that no shorter ladder runs through them.
    if (isSlur(word) || !lesson.mayUse(word)) return RARITY.offensive;
    if (!lesson.knowledge) return lesson.uses.get(word)!.length > 2 ? RARITY.common : RARITY.rare;
    return isCommonWord(word, 20) ? RARITY.common : isCommonWord(word, 35) ? RARITY.rare : RARITY.offensive;
  };
  const paths: (readonly string[])[] = [];
  for (const [letters, steps] of LADDER_SHAPES) {
    if (paths.length === LADDERS) break;
    const fitting = [...lesson.uses.keys()].filter((word) => word.length === letters || /[^a-z]/.test(word));
    const [graph, random] = [ladderGraph(fitting, letters, rarityOf), chance(`${letters} ${steps}`)];
    const isFree = (word: string): boolean => rarityOf(word) !== RARITY.offensive && !paths.flat().includes(word);
    for (let tries = 0; tries < LADDER_TRIES; tries++) {
      const path = makeLadderPuzzle(graph, steps, random)?.path;
      if (path && !(path.every(isFree) && isWelcome(path))) continue;
      if (path) paths.push(path);
      break;
    }
  }
  return paths;
}

/** Enciphers the first sentence that fits the page and is written in a–z, apart from a few accents. */
export function makeCryptogram(sentences: Iterable<string>, random: Random): Cryptogram | undefined {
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
