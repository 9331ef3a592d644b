import { allTiles, BLANK, type Rules, valueOf } from '@wordmill/scrabble';
import { isVowel } from './features';

/** In units of the mean tile's value, but for the blank's share of the bonus. */
const WEIGHTS = { blank: 5, blankOfBonus: 0.3, awkwardness: 0.35, repeat: 1.8, imbalance: 0.8 } as const;

/**
 * Leave values from the rules alone, by what holds in any language: a blank is precious, the more so with a bonus to
 * play for; a costly letter is an awkward one; repeats clog a rack; and vowels should be as common as in the bag.
 */
export function estimatedLeaves({ tiles, bonus }: Rules): (leave: string) => number {
  const letters = allTiles(tiles).replaceAll(BLANK, '');
  const unit = valueOf(letters, tiles) / letters.length || 1;
  const vowels = new Set(Object.keys(tiles).filter(isVowel));
  const vowelShare = [...letters].filter((tile) => vowels.has(tile)).length / letters.length;
  const blank = WEIGHTS.blank * unit + WEIGHTS.blankOfBonus * bonus;
  return (leave) => {
    let [value, surplusVowels] = [0, 0];
    for (let i = 0; i < leave.length; i++) {
      const tile = leave[i]!;
      if (tile === BLANK) {
        value += blank;
        continue;
      }
      value -= WEIGHTS.awkwardness * (tiles[tile]!.value - unit);
      if (tile === leave[i - 1]) value -= WEIGHTS.repeat * unit;
      surplusVowels += (vowels.has(tile) ? 1 : 0) - vowelShare;
    }
    return value - WEIGHTS.imbalance * unit * surplusVowels ** 2;
  };
}
