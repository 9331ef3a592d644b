import { encode, oppositeKey } from '@wordmill/cipher';
import type { StepFlags } from './command';
import { piecesOf, takeAll, textOf, writeStepped } from './pieces';

/** `wordmill encode` and `wordmill decode`. */
export function step(way: 'encode' | 'decode', file: string | undefined, flags: StepFlags): void {
  const key = way === 'encode' ? flags.key : oppositeKey(flags.key);
  const pieces = piecesOf(file, flags.message);
  if (flags.json) {
    console.log(JSON.stringify({ result: encode(textOf(takeAll(pieces)), key, flags) }));
    return;
  }
  writeStepped([pieces], key, flags);
  if (flags.message !== undefined) console.log();
}
