import { alphabetOf, BLANK, faceOf, type Rules, STAR, tileLabel, tilesOfWord } from '@wordmill/scrabble';
import type { KeyboardEvent } from 'react';
import { type Cursor, type Draft, lay, laidOn, recall, takeBack, takeBackLast, typeLetter } from './draft';

const ARROWS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A draft, and what the last key left over. */
export type Typed = Readonly<{
  draft: Draft;
  /** A letter that the rack does not have. */
  missing?: string | undefined;
  /** Letters that the next key may make one tile of, as H does of C in Spanish, and the draft before them. */
  begun?: Readonly<{ letters: string; before: Draft }> | undefined;
}>;

function onStar({ layout }: Rules): Cursor {
  const row = layout.findIndex((squares) => squares.includes(STAR));
  return { row, column: layout[row]!.indexOf(STAR), direction: 'across' };
}

/** The keys that a focused button would otherwise have a use for. */
function boardKey(draft: Draft, cursor: Cursor, key: string): Typed | 'enter' | undefined {
  const arrow = ARROWS[key];
  if (arrow) {
    const moved = { ...cursor, row: cursor.row + arrow[0], column: cursor.column + arrow[1] };
    return { draft: { ...draft, cursor: draft.cursor && draft.board[moved.row]?.[moved.column] ? moved : cursor } };
  }
  if (key !== ' ' && key !== 'Enter') return undefined;
  if (draft.picked !== undefined) return { draft: { ...lay(draft, draft.picked, cursor), cursor } };
  if (key === 'Enter') return 'enter';
  return { draft: { ...draft, cursor: { ...cursor, direction: cursor.direction === 'across' ? 'down' : 'across' } } };
}

/** Types one character. It is spelt as the game's language spells it: in French é is E, and in German ß is SS. */
export function typeKey({ draft, begun }: Typed, key: string, wantBlank: boolean, rules: Rules): Typed {
  const alphabet = [BLANK, ...alphabetOf(rules.tiles)];
  const beginning = (letters: string): string[] => alphabet.filter((tile) => tileLabel(tile).startsWith(letters));
  const face = key === '.' ? '·' : faceOf(key, rules.tiles);
  const goesOn = begun !== undefined && beginning(begun.letters + face).length > 0;
  const [letters, before] = goesOn ? [begun.letters + face, begun.before] : [face, draft];
  if (!goesOn && !/^[\p{L}?]$/u.test(key)) return { draft };

  const spelt =
    alphabet.find((tile) => tileLabel(tile) === letters) ??
    tilesOfWord(letters.toLowerCase(), rules.tiles, rules.language);
  const typeFrom = (now: Draft | undefined, tile: string): Draft | undefined =>
    now && typeLetter(now, now.cursor ?? onStar(rules), tile, wantBlank, rules.tiles);
  const typed = spelt === undefined ? undefined : [...spelt].reduce(typeFrom, before);
  const longer = beginning(letters).filter((tile) => tileLabel(tile) !== letters);
  const mayCome = longer.some((tile) => typeFrom(before, tile));
  return {
    draft: typed ?? before,
    missing: typed || mayCome ? undefined : letters,
    begun: longer.length > 0 ? { letters, before } : undefined,
  };
}

/** Whether a key is the browser's: Alt+D is, but not the Ą that AltGr or a Mac's Option key makes. */
export function isShortcut(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  const makesLetter = /^[^ -~]$/u.test(key) && altKey;
  return !makesLetter && !event.getModifierState('AltGraph') && (ctrlKey || metaKey || altKey);
}

/** Reads a key pressed on the board or the rack. With no cursor yet, it starts from the star. */
export function keyEffect(typed: Typed, event: KeyboardEvent, rules: Rules): Typed | 'enter' | undefined {
  const { key, target, nativeEvent } = event;
  if (isShortcut(event) || nativeEvent.isComposing) return undefined;
  const { draft } = typed;
  const cursor = draft.cursor ?? onStar(rules);
  if (key === 'Escape') return { draft: recall(draft) };
  if (key === 'Backspace') return { draft: takeBackLast(draft) };
  if (key === 'Delete') return { draft: takeBack(draft, laidOn(draft, cursor)?.id ?? -1) };
  if (/^[\p{L}?.·]$/u.test(key)) return typeKey(typed, key, event.shiftKey, rules);
  return (target as Element).matches('button, a') ? undefined : boardKey(draft, cursor, key);
}
