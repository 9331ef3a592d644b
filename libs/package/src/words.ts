import * as cipher from '@wordmill/cipher';
import { englishFrequencies, isCommonWord, isSlur } from '@wordmill/lexicon';
import { ladderGraph, lettersOf, RARITY, type Rarity, solveLadder } from '@wordmill/puzzles';
import { normaliseWord, sentencesOf, tokensOf } from '@wordmill/text';
import { type Dictionary, perDictionary } from './dictionary';
import { orThrow } from './error';

/** Where something lies in a string: `text.slice(start, end)`. */
export interface Stretch {
  start: number;
  end: number;
}

/** The tokens of a text, each as it is counted. `language` matters where articles are elided, as in French. */
export function tokens(text: string, language?: string): (Stretch & { word: string })[] {
  return tokensOf(text, language).map(({ word, start, end }) => ({ word, start, end }));
}

/** The sentences of a text. */
export function sentences(text: string): (Stretch & { text: string })[] {
  return sentencesOf(text).map(({ start, end }) => ({ text: text.slice(start, end), start, end }));
}

const rarityOf = (word: string): Rarity =>
  isSlur(word) ? RARITY.offensive : isCommonWord(word) ? RARITY.common : RARITY.rare;
const graphOf = perDictionary((dictionary, length: number) => ladderGraph(dictionary, length, rarityOf));

/** A shortest ladder from one word to another, a letter at a time, or `null` if there is none. */
export function findLadder(from: string, to: string, dictionary: Dictionary): string[] | null {
  const question = { from: normaliseWord(from), to: normaliseWord(to) };
  return orThrow(solveLadder(graphOf(dictionary, lettersOf(question.from).length), question)).path;
}

export interface CipherOptions {
  /** Whether `A`–`Z` move too. */
  readonly uppercase?: boolean;
}

/** The likeliest keys, best first, and why the first should be doubted if it should. */
export interface Cracked {
  candidates: { key: number; confidence: number; result: string }[];
  notice?: string;
}

/** Steps each of `a`–`z` forward by a key from 0 to 25. */
export function encode(message: string, key: number, options?: CipherOptions): string {
  return cipher.encode(message, key, options);
}

/** Undoes `encode`. */
export function decode(message: string, key: number, options?: CipherOptions): string {
  return cipher.decode(message, key, options);
}

let english: cipher.LetterModel | undefined;

/** Finds the key of an encoded English message. `limit` is how many candidates to give; 5 unless given. */
export function crack(message: string, options: CipherOptions & { readonly limit?: number } = {}): Cracked {
  english ??= orThrow(cipher.learnLanguage([englishFrequencies()]));
  return cipher.crack(message, english, { ...options, limit: options.limit ?? 5 });
}
