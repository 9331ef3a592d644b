import type { ScrabbleGame, ScrabbleOutcome } from '@wordmill/contracts';
import { alphabetOf, faceOf, SCORELESS_LIMIT, tileLabel, type TileSet } from '@wordmill/scrabble';
import { type ReactNode, useState } from 'react';
import { Button, Dialog, plural } from '../../ui';
import { Tile } from '../parts/tile';
import type { HeldTile } from './draft';
import { isShortcut } from './keyboard';
import { GameTile, inAlphabetOrder, PlayedWord, tileName } from './pieces';

export type Hint = NonNullable<ScrabbleOutcome['hints']>[number];

type Asking<Props> = Readonly<Props & { onClose: () => void }>;

export function BlankDialog({
  tiles,
  onChoose,
  onClose,
}: Asking<{ tiles: TileSet; onChoose: (face: string) => void }>): ReactNode {
  const alphabet = inAlphabetOrder(alphabetOf(tiles));
  return (
    <Dialog title="Which letter is the blank?" onClose={onClose}>
      <div
        className="tile-choices"
        onKeyDown={(event) => {
          const face = faceOf(event.key, tiles);
          if (isShortcut(event) || !alphabet.includes(face)) return;
          // The board is about to have the focus, and must not take this key for a tile.
          event.preventDefault();
          onChoose(face);
        }}
      >
        {alphabet.map((face) => (
          <button
            key={face}
            type="button"
            className="tile-button"
            aria-label={tileLabel(face)}
            onClick={() => onChoose(face)}
          >
            <Tile letter={tileLabel(face)} />
          </button>
        ))}
      </div>
      <div className="row end">
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

export function ExchangeDialog({
  held,
  tiles,
  onExchange,
  onClose,
}: Asking<{ held: readonly HeldTile[]; tiles: TileSet; onExchange: (tiles: string) => void }>): ReactNode {
  const [chosen, setChosen] = useState<readonly number[]>([]);
  const toggle = (id: number): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const given = held.filter(({ id }) => chosen.includes(id)).map(({ tile }) => tile);
  return (
    <Dialog title="Exchange tiles" onClose={onClose}>
      <p>Choose the tiles to put back in the bag. This takes your turn.</p>
      <div className="tile-choices exchange">
        {held.map(({ id, tile }) => (
          <button
            key={id}
            type="button"
            className="tile-button"
            aria-label={tileName(tile, tiles)}
            aria-pressed={chosen.includes(id)}
            onClick={() => toggle(id)}
          >
            <GameTile tile={tile} tiles={tiles} look={chosen.includes(id) ? 'loose' : undefined} />
          </button>
        ))}
      </div>
      <div className="row end">
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" disabled={given.length === 0} onClick={() => onExchange(given.join(''))}>
          Exchange {given.length > 0 && plural(given.length, 'tile')}
        </Button>
      </div>
    </Dialog>
  );
}

/** Asks before a move that one slip of the thumb should not make. */
export function AskDialog({
  action,
  title,
  children,
  onAgree,
  onClose,
}: Asking<{ action: string; title: string; children: string; onAgree: () => void }>): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="row end">
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" onClick={onAgree}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

/** What a pass would do now. */
export function passWarning({ scorelessTurns }: ScrabbleGame): string {
  if (scorelessTurns + 1 < SCORELESS_LIMIT) return 'You keep your tiles and score nothing.';
  return 'That makes six turns in a row without a score, which ends the game.';
}

export function HintDialog({
  hints,
  onChoose,
  onClose,
}: Asking<{ hints: readonly Hint[]; onChoose: (hint: Hint) => void }>): ReactNode {
  return (
    <Dialog title="Hints" onClose={onClose}>
      <p>
        {hints.length > 0 ? 'Choose one to see it on the board.' : 'These tiles make no play. Exchange some, or pass.'}
      </p>
      <div className="hints">
        {hints.map((hint) => (
          <Button key={hint.at + hint.word} onClick={() => onChoose(hint)}>
            <PlayedWord {...hint} /> <span>{plural(hint.score, 'point')}</span>
          </Button>
        ))}
      </div>
      <div className="row end">
        <Button onClick={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}
