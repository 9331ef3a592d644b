import { BLANK, faceOf, isBlank, tileLabel, type TileSet, valueOf, type WrittenPlay } from '@wordmill/scrabble';
import type { ComponentProps, ReactNode } from 'react';
import { plural } from '../../ui';
import { Tile } from '../parts/tile';

interface Props extends Pick<ComponentProps<typeof Tile>, 'look'> {
  /** As on a board or a rack: lower case is a blank with a letter, and `?` one without. */
  readonly tile: string;
  readonly tiles: TileSet;
}

export function GameTile({ tile, tiles, look }: Props): ReactNode {
  if (tile === BLANK) return <Tile letter="" look={look} />;
  const blank = isBlank(tile);
  return (
    <Tile
      letter={tileLabel(faceOf(tile, tiles))}
      value={blank ? undefined : valueOf(tile, tiles)}
      blank={blank}
      look={look}
    />
  );
}

/** The tiles of a set as a reader would order them, with CH after C and the blank last. */
export function inAlphabetOrder(tiles: readonly string[]): string[] {
  const { compare } = new Intl.Collator();
  return tiles.toSorted((a, b) => Number(a === BLANK) - Number(b === BLANK) || compare(tileLabel(a), tileLabel(b)));
}

/** A tile, for a screen reader. */
export function tileName(tile: string, tiles: TileSet): string {
  if (tile === BLANK) return 'Blank';
  const face = tileLabel(faceOf(tile, tiles));
  return isBlank(tile) ? `Blank as ${face}` : `${face}, ${plural(valueOf(tile, tiles), 'point')}`;
}

/** A play as a scoresheet has it: its place, and its word with blanks in lower case. */
export function PlayedWord({ at, word }: WrittenPlay): ReactNode {
  return (
    <span className="played-word" translate="no">
      <small>{at}</small> <strong>{tileLabel(word)}</strong>
    </span>
  );
}
