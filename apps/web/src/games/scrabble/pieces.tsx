import { BLANK, faceOf, isBlank, type TileSet, valueOf, type WrittenPlay } from '@wordmill/scrabble';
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
    <Tile letter={faceOf(tile, tiles)} value={blank ? undefined : valueOf(tile, tiles)} blank={blank} look={look} />
  );
}

/** A tile, for a screen reader. */
export function tileName(tile: string, tiles: TileSet): string {
  if (tile === BLANK) return 'Blank';
  return isBlank(tile) ? `Blank as ${faceOf(tile, tiles)}` : `${tile}, ${plural(valueOf(tile, tiles), 'point')}`;
}

/** A play as a scoresheet has it: its place, and its word with blanks in lower case. */
export function PlayedWord({ at, word }: WrittenPlay): ReactNode {
  return (
    <span className="played-word" translate="no">
      <small>{at}</small> <strong>{word}</strong>
    </span>
  );
}
