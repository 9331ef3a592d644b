import { fraction, pick, type Random } from '@wordmill/kernel';
import { englishText } from '@wordmill/lexicon';

/** Short words only, so that a word graph or a ladder is quickly made. */
export const WORDS: readonly string[] = Buffer.from(englishText())
  .toString()
  .match(/^[a-z]{2,4}$/gm)!;

const GAPS = [' ', ' ', ' ', ' ', ' ', ' ', ', ', '. ', '?\n', '—', '’s ', '.\n\n', 'é '];

/** A word, of which a few are common and most are rare. */
export function anyWord(random: Random): string {
  return WORDS[Math.floor(WORDS.length ** fraction(random)) - 1]!;
}

/** Nonsense with sentences, paragraphs and characters of several bytes. */
export function prose(length: number, random: Random): string {
  let text = '';
  while (text.length < length) text += anyWord(random) + pick(GAPS, random);
  return text;
}
