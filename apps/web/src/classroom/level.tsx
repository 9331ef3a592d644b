import type { ReactNode } from 'react';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import type { Subject } from '../study/subject';
import { Choice } from '../ui';

const LEVELS = [
  ['2', 'Easy'],
  ['3', 'Middling'],
  ['4', 'Hard'],
  ['5', 'Rare'],
] as const;

const levelOf = (level: string | undefined): (typeof LEVELS)[number][0] => optionOf(LEVELS, level ?? '3');

/** The bands of the `level` in an address: its own, and the next. */
export function bandsOf(level: string | undefined): { minBand: number; maxBand: number } {
  const band = Number(levelOf(level));
  return { minBand: band, maxBand: Math.min(5, band + 1) };
}

/** How hard the words are. Only English has levels. */
export function LevelChoice({ subject, level }: Readonly<{ subject: Subject; level: string | undefined }>): ReactNode {
  if (!(subject.book!.language ?? 'en').startsWith('en')) return null;
  return (
    <Choice label="Level" options={LEVELS} value={levelOf(level)} onChange={(next) => changeQuery({ level: next })} />
  );
}
