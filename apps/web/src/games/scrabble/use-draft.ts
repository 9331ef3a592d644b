import type { ScrabbleGame } from '@wordmill/contracts';
import { useState } from 'react';
import { deal, type Draft, NO_DRAFT } from './draft';

export type ChangeDraft = (change: (draft: Draft) => Draft) => void;

/** The play that the seat in view is putting together. Each seat of a shared device keeps its rack's order. */
export function useDraft({ seat, board, rack = '' }: ScrabbleGame): readonly [Draft, ChangeDraft] {
  const [drafts, setDrafts] = useState<ReadonlyMap<number | null, Draft>>(new Map());
  const kept = drafts.get(seat) ?? NO_DRAFT;
  // A rack changes only with the game, and every view of the game brings a board of its own.
  const draft = kept.board === board ? kept : deal(kept, board, rack);
  if (draft !== kept) setDrafts(new Map(drafts).set(seat, draft));
  return [draft, (change) => setDrafts((all) => new Map(all).set(seat, change(all.get(seat)!)))];
}
