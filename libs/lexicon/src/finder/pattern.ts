import { letterAt, widthOf } from './letters';

/**
 * Tests whole words against a pattern in which `?` is one letter and `*` any number. Every state of the pattern's
 * automaton is a bit and all advance together (Shift-And), so a word is read once and nothing backtracks.
 * `isWild` says which characters the two signs may stand for.
 */
export function patternTest(
  pattern: string,
  isWild: (letter: number) => boolean = () => true,
): (word: string) => boolean {
  const steps = [...pattern.replaceAll('*', '')];
  const lanes = (steps.length >> 5) + 1;
  const setBit = (mask: Int32Array, state: number): void => void (mask[state >> 5]! |= 1 << (state & 31));

  // Bit n means "n steps are matched". A letter's mask holds the states it leads into; a star lets a state stay.
  const stays = new Int32Array(lanes);
  const anyLetter = new Int32Array(lanes);
  const none = new Int32Array(lanes);
  steps.forEach((step, i) => step === '?' && setBit(anyLetter, i + 1));
  const masks = new Map<number, Int32Array>();
  let matched = 0;
  for (const symbol of pattern) {
    if (symbol === '*') {
      setBit(stays, matched);
      continue;
    }
    if (symbol === '?') {
      matched++;
      continue;
    }
    const mask = masks.get(letterAt(symbol, 0)) ?? (isWild(letterAt(symbol, 0)) ? anyLetter : none).slice();
    setBit(mask, ++matched);
    masks.set(letterAt(symbol, 0), mask);
  }

  const states = new Int32Array(lanes);
  return (word) => {
    for (let lane = 0; lane < lanes; lane++) states[lane] = lane === 0 ? 1 : 0;
    for (let at = 0; at < word.length;) {
      const letter = letterAt(word, at);
      const isAny = isWild(letter);
      const mask = masks.get(letter) ?? (isAny ? anyLetter : none);
      const staying = isAny ? stays : none;
      let alive = 0;
      for (let lane = 0, carry = 0; lane < lanes; lane++) {
        const before = states[lane]!;
        alive |= states[lane] = (((before << 1) | carry) & mask[lane]!) | (before & staying[lane]!);
        carry = before >>> 31;
      }
      if (alive === 0) return false;
      at += widthOf(letter);
    }
    return (states[steps.length >> 5]! & (1 << (steps.length & 31))) !== 0;
  };
}
