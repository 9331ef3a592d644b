import type { Chapter, Correction } from '@wordmill/contracts';

type Entry = Correction[number];

/** The length of the book that has these entries. */
export function tokensOf(chapters: readonly Chapter[]): number {
  return chapters.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** Numbers the chapters after `index` so that they run on from those up to it. Entries with no number keep none. */
function runOn(entries: Correction, index: number): Correction {
  let last = entries.slice(0, index + 1).findLast(({ number }) => number !== null)?.number ?? 0;
  return entries.map((entry, at) => (at <= index || entry.number === null ? entry : { ...entry, number: ++last }));
}

/** Gives an entry another number, or none. Those after it follow. */
export function renumber(entries: Correction, index: number, number: number | null): Correction {
  return runOn(entries.with(index, { ...entries[index]!, number }), index);
}

/** Makes an entry a part of the one before. */
export function join(entries: Correction, index: number): Correction {
  return runOn(entries.toSpliced(index, 1), index - 1);
}

/** Begins a numbered chapter at a token. An entry that already begins there becomes that chapter. */
export function split(entries: Correction, { position, title }: Pick<Entry, 'position' | 'title'>): Correction {
  const before = entries.filter((entry) => entry.position < position);
  const part = entries.findLast((entry) => entry.position <= position)?.part ?? null;
  const after = entries.filter((entry) => entry.position > position);
  return runOn([...before, { number: 1, title, part, position }, ...after], before.length - 1);
}
