import type { ScrabbleGame } from '@wordmill/contracts';
import type { CSSProperties, ReactNode } from 'react';
import { type Draft, isLaid } from './draft';
import { GameTile, tileName } from './pieces';
import type { Drag } from './use-drag';

interface Props {
  readonly draft: Draft;
  readonly rules: ScrabbleGame['rules'];
  readonly drag: Drag;
  readonly onTap: (id: number, byPointer: boolean) => void;
}

/** The player's tiles. A laid tile leaves a gap, so the others do not move under the thumb, and a tap brings it back. */
export function Rack({ draft, rules, drag, onTap }: Props): ReactNode {
  const over = drag.carried?.over;
  return (
    <div className="rack" role="group" aria-label="Your rack" style={{ '--slots': rules.rackSize } as CSSProperties}>
      {draft.held.map(({ id, tile }, slot) => {
        const laid = isLaid(draft, id);
        const name = tileName(tile, rules.tiles);
        return (
          <button
            key={id}
            type="button"
            className="tile-button"
            aria-label={laid ? `Take back ${name}` : name}
            aria-pressed={draft.picked === id}
            data-slot={slot}
            data-away={laid || drag.carried?.id === id || undefined}
            data-aim={(over && 'slot' in over && over.slot === slot) || undefined}
            onClick={({ detail }) => onTap(id, detail > 0)}
            onPointerDown={(event) => !laid && drag.grab(event, id)}
          >
            <GameTile tile={tile} tiles={rules.tiles} look={draft.picked === id ? 'loose' : undefined} />
          </button>
        );
      })}
    </div>
  );
}
