import type { ScrabbleGame } from '@wordmill/contracts';
import { alphabetOf, BLANK, tileLabel, writeTiles } from '@wordmill/scrabble';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { TableProps } from '../table/table';
import { Board } from './board';
import type { BoardCard } from './board-card';
import { Commentary } from './commentary';
import { Controls } from './controls';
import { BlankDialog } from './dialogs';
import {
  type ChangeDraft,
  deal,
  type Draft,
  isLaid,
  laidOn,
  lay,
  moveOnRack,
  nameBlank,
  NO_DRAFT,
  recall,
  takeBack,
  tapSquare,
  tapTile,
} from './draft';
import { GameTile } from './pieces';
import { keyEffect, type Typed, typeKey } from './keyboard';
import { Rack } from './rack';
import { bonusSquares, latestTiles } from './scoresheet';
import { useDrag } from './use-drag';
import { usePreview } from './use-preview';

/** The play that the seat in view is putting together. Each seat of a shared device keeps its rack's order. */
function useDraft({ seat, board, rack = '' }: ScrabbleGame): readonly [Draft, ChangeDraft] {
  const [drafts, setDrafts] = useState<ReadonlyMap<number | null, Draft>>(new Map());
  const kept = drafts.get(seat) ?? NO_DRAFT;
  // A rack changes only with the game, and every view of the game brings a board of its own.
  const draft = kept.board === board ? kept : deal(kept, board, rack);
  if (draft !== kept) setDrafts(new Map(drafts).set(seat, draft));
  return [draft, (change) => setDrafts((all) => new Map(all).set(seat, change(all.get(seat)!)))];
}

/** The board of a game under way and, for a player, the rack and the buttons. */
export function PlayArea(props: TableProps<ScrabbleGame> & BoardCard): ReactNode {
  const { game, seats, bearer, mover, curtain, card, look, lookAway } = props;
  const { rules } = game;
  const [draft, changeDraft] = useDraft(game);
  const [zoomed, setZoomed] = useState(false);
  const [lastKey, setLastKey] = useState<Typed & { readonly version: number }>();
  const typed = { ...(lastKey?.version === game.version && lastKey), draft };
  const area = useRef<HTMLDivElement>(null);
  const preview = usePreview(game, draft.laid, bearer);
  const change: ChangeDraft = (how) => {
    setLastKey(undefined);
    lookAway();
    changeDraft(how);
  };
  // Enter must then play, and not press whichever button was touched last.
  const focusBoard = (): void =>
    area.current!.querySelector<HTMLElement>('[data-home]')!.focus({ preventScroll: true });
  const drag = useDrag(area, (id, target) => {
    focusBoard();
    change((now) => {
      if (!target) return takeBack(now, id);
      return 'slot' in target ? moveOnRack(now, id, target.slot) : lay(now, id, target.square);
    });
  });

  function play(): void {
    if (!preview.placement || !game.actions.includes('play')) return;
    mover.send({ type: 'play', at: preview.placement.at, word: writeTiles(preview.placement.word) }, () =>
      change(recall),
    );
  }

  function accept(next: Typed): void {
    change(() => next.draft);
    setLastKey({ ...next, version: game.version });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const effect = document.querySelector('dialog[open]') ? undefined : keyEffect(typed, event, rules);
    if (!effect) return;
    event.preventDefault();
    focusBoard();
    if (event.key === 'Escape' && card) look(undefined);
    else if (effect !== 'enter') accept(effect);
    else if (draft.laid.length > 0) play();
    else look(draft.cursor);
  }

  const { score } = preview;
  // With A to Z alone, an input method would only be in the way.
  const composes = /[^A-Z·]/.test(tileLabel(alphabetOf(rules.tiles).join('')));
  const { carried } = drag;
  const inAir = [...draft.laid, ...draft.held].find(({ id }) => id === carried?.id);
  const blank = draft.laid.find(({ tile }) => tile === BLANK);
  return (
    <div ref={area} className="scrabble-play" onKeyDown={onKeyDown} onClickCapture={drag.swallowClick}>
      <Board
        rules={rules}
        board={game.board}
        fresh={latestTiles(game)}
        marked={bonusSquares(game.history)}
        loose={draft.laid}
        score={score}
        cursor={draft.cursor}
        aim={carried?.over && 'square' in carried.over ? carried.over.square : undefined}
        zoomed={zoomed && game.rack !== undefined}
        onTap={(square) => {
          change((now) => tapSquare(now, square));
          look(square);
        }}
        onText={
          composes
            ? (text) => accept([...text].reduce((now: Typed, key) => typeKey(now, key, false, rules), typed))
            : undefined
        }
        onGrab={(event, square) => {
          const lying = laidOn(draft, square);
          if (lying) drag.grab(event, lying.id);
        }}
      >
        {card}
      </Board>
      <div className="scrabble-hand">
        <Commentary
          game={game}
          seats={seats}
          mover={mover}
          draft={draft}
          preview={preview}
          missing={game.rack === undefined ? undefined : typed.missing}
        />
        {curtain}
        {game.rack !== undefined && (
          <>
            <Rack
              draft={draft}
              rules={rules}
              drag={drag}
              onTap={(id, byPointer) => {
                if (byPointer) focusBoard();
                change((now) => (isLaid(now, id) ? takeBack(now, id) : tapTile(now, id)));
              }}
            />
            <Controls
              game={game}
              mover={mover}
              draft={draft}
              change={change}
              score={score}
              onPlay={play}
              zoomed={zoomed}
              onZoom={() => setZoomed(!zoomed)}
            />
          </>
        )}
      </div>
      {carried && inAir && (
        <div
          className="carried"
          data-by-finger={carried.byFinger || undefined}
          style={{ left: carried.x, top: carried.y }}
        >
          <GameTile tile={inAir.tile} tiles={rules.tiles} />
        </div>
      )}
      {blank && (
        <BlankDialog
          tiles={rules.tiles}
          onChoose={(face) => change((now) => nameBlank(now, blank.id, face, rules.tiles))}
          onClose={() => change((now) => tapSquare(now, { row: blank.row, column: blank.column }))}
        />
      )}
    </div>
  );
}
