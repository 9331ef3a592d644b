import { BLANK } from '@wordmill/scrabble';

const VOWEL = /^[AEIOUÆØŒАЕЁИОУЫЭЮЯІЇЄΑΕΗΙΟΥΩ]/;

/** Whether a tile is a vowel of the Latin, Cyrillic or Greek alphabet, accented or not. */
export function isVowel(tile: string): boolean {
  return tile !== 'Й' && VOWEL.test(tile.normalize('NFD'));
}

/**
 * What a sorted leave is valued by: each tile (`E`), each repeat (`EE`, `EEE`), each pair of different tiles (`QU`),
 * its mix of vowels and consonants (`2v3c`), and the company that a blank has (`?+4`).
 */
export function featuresOf(leave: string): string[] {
  const features: string[] = [];
  const kinds: string[] = [];
  let [vowels, consonants, repeats] = [0, 0, 0];
  for (const tile of leave) {
    if (isVowel(tile)) vowels++;
    else if (tile !== BLANK) consonants++;
    repeats = tile === kinds.at(-1) ? repeats + 1 : 1;
    features.push(tile.repeat(Math.min(repeats, 3)));
    if (repeats > 1) continue;
    for (const earlier of kinds) features.push(earlier + tile);
    kinds.push(tile);
  }
  if (vowels + consonants > 1) features.push(`${vowels}v${consonants}c`);
  if (leave.startsWith(BLANK) && leave.length > 1) features.push(`${BLANK}+${leave.length - 1}`);
  return features;
}
