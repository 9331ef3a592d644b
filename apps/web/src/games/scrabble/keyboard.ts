import type { ScrabbleGame } from '@wordmill/contracts';
import { BLANK, faceOf, STAR } from '@wordmill/scrabble';
import type { KeyboardEvent } from 'react';
import { type Cursor, type Draft, lay, laidOn, recall, takeBack, takeBackLast, typeLetter } from './draft';

const ARROWS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** What a key asks for: another draft, the play, or a letter that the rack does not have. */
export type KeyEffect = Readonly<{ draft: Draft } | { submit: true } | { missing: string }>;

function onStar({ layout }: ScrabbleGame['rules']): Cursor {
  const row = layout.findIndex((squares) => squares.includes(STAR));
  return { row, column: layout[row]!.indexOf(STAR), direction: 'across' };
}

/** The keys that a focused button would otherwise have a use for. */
function boardKey(draft: Draft, cursor: Cursor, key: string): KeyEffect | undefined {
  const arrow = ARROWS[key];
  if (arrow) {
    const moved = { ...cursor, row: cursor.row + arrow[0], column: cursor.column + arrow[1] };
    return { draft: { ...draft, cursor: draft.cursor && draft.board[moved.row]?.[moved.column] ? moved : cursor } };
  }
  if (key !== ' ' && key !== 'Enter') return undefined;
  if (draft.picked !== undefined) return { draft: { ...lay(draft, draft.picked, cursor), cursor } };
  if (key === 'Enter') return { submit: true };
  return { draft: { ...draft, cursor: { ...cursor, direction: cursor.direction === 'across' ? 'down' : 'across' } } };
}

/** Reads a key pressed on the board or the rack. With no cursor yet, it starts from the star. */
export function keyEffect(draft: Draft, event: KeyboardEvent, rules: ScrabbleGame['rules']): KeyEffect | undefined {
  const { key } = event;
  if ((event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph')) return undefined;
  const cursor = draft.cursor ?? onStar(rules);
  if (key === 'Escape') return { draft: recall(draft) };
  if (key === 'Backspace') return { draft: takeBackLast(draft) };
  if (key === 'Delete') return { draft: takeBack(draft, laidOn(draft, cursor)?.id ?? -1) };
  if (key === BLANK || /^\p{L}$/u.test(key)) {
    const face = faceOf(key, rules.tiles);
    const typed = typeLetter(draft, cursor, face, event.shiftKey, rules.tiles);
    return typed ? { draft: typed } : { missing: face };
  }
  return event.target instanceof HTMLButtonElement ? undefined : boardKey(draft, cursor, key);
}
