import { normaliseWord } from '@wordmill/text';

/** A word as the books hold it, whatever its case and the spaces around it. */
export function typedWord(typed: string): string {
  return normaliseWord(typed.trim());
}
