import type { WrittenPlay } from '@wordmill/scrabble';
import type { ReactNode } from 'react';

/** A play as a scoresheet has it: its place, and its word with blanks in lower case. */
export function PlayedWord({ at, word }: WrittenPlay): ReactNode {
  return (
    <span className="played-word" translate="no">
      <small>{at}</small> <strong>{word}</strong>
    </span>
  );
}
