import type { ReactNode } from 'react';
import './tile.css';

interface TileProps {
  readonly letter: string;
  readonly value?: number | undefined;
  readonly blank?: boolean;
  /** `fresh` has just been played or changed; `loose` is not played yet. */
  readonly look?: 'fresh' | 'loose' | undefined;
}

/** A lettered tile, as wide as `--tile`. It is a picture: whatever holds it says what it is. */
export function Tile({ letter, value, blank = false, look }: TileProps): ReactNode {
  return (
    <span
      className="tile"
      data-letter={letter}
      data-letters={letter.length > 1 ? lettersOf(letter).length : undefined}
      data-value={value}
      data-look={look}
      data-blank={blank || undefined}
      aria-hidden="true"
    />
  );
}

/** The letters of a word, each with its marks. */
export function lettersOf(word: string): string[] {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

/** A capital, unless that would make two letters of one, as it does of ß. */
export function capital(letter: string): string {
  return letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
}

/** A word in tiles. Those that differ from the word `after` stand out. */
export function TileWord({ word, after }: { readonly word: string; readonly after?: string | undefined }): ReactNode {
  const before = lettersOf(after ?? word);
  return (
    <span className="tile-word" role="img" aria-label={word} dir="auto">
      {lettersOf(word).map((letter, index) => (
        <Tile key={index} letter={capital(letter)} look={letter === before[index] ? undefined : 'fresh'} />
      ))}
    </span>
  );
}
