import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The text of the built-in `english` book in UTF-8: the `word-list` package plus "a" and "i", one word a line. */
export function englishText(): Buffer {
  const list = readFileSync(join(dirname(require.resolve('word-list')), 'words.txt'));
  return Buffer.concat([Buffer.from('a\ni\n'), list, Buffer.from('\n')]);
}

/** The words of the built-in `english` book, sorted. They are read afresh on each call, so keep the result. */
export function englishWords(): string[] {
  return englishText().toString('latin1').trimEnd().split('\n').sort();
}
