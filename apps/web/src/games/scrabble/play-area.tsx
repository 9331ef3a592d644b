import type { ScrabbleGame } from '@wordmill/contracts';
import { BLANK } from '@wordmill/scrabble';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { TableProps } from '../table/table';
import { Board } from './board';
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
import { keyEffect } from './keyboard';
import { Rack } from './rack';
import { latestTiles } from './scoresheet';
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
export function PlayArea({ game, seats, bearer, mover, myTurn, curtain }: TableProps<ScrabbleGame>): ReactNode {
  const { rules } = game;
  const [draft, changeDraft] = useDraft(game);
  const [zoomed, setZoomed] = useState(false);
  const [missing, setMissing] = useState<{ letter: string; version: number }>();
  const area = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const preview = usePreview(game, draft.laid, bearer);
  const change: ChangeDraft = (how) => {
    setMissing(undefined);
    changeDraft(how);
  };
  const drag = useDrag(area, (id, target) =>
    change((now) => {
      if (!target) return takeBack(now, id);
      return 'slot' in target ? moveOnRack(now, id, target.slot) : lay(now, id, target.square);
    }),
  );

  // The button that was pressed last may be gone or disabled, and the keyboard would be left nowhere.
  useEffect(() => {
    const isAdrift = matchMedia('(hover: hover)').matches && document.activeElement?.matches('body, main, :disabled');
    if (myTurn && isAdrift) grid.current!.focus({ preventScroll: true });
  }, [myTurn]);

  function play(): void {
    if (!preview.placement || !game.actions.includes('play')) return;
    mover.send({ type: 'play', at: preview.placement.at, word: preview.placement.word }, () => change(recall));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const effect = document.querySelector('dialog[open]') ? undefined : keyEffect(draft, event, rules);
    if (!effect) return;
    event.preventDefault();
    // Enter must then play, and not press whichever button still has the focus.
    grid.current!.focus({ preventScroll: true });
    if ('draft' in effect) change(() => effect.draft);
    else if ('submit' in effect) play();
    else if (game.rack !== undefined) setMissing({ letter: effect.missing, version: game.version });
  }

  const score = preview.fault ? undefined : preview.placement?.score;
  const { carried } = drag;
  const inAir = [...draft.laid, ...draft.held].find(({ id }) => id === carried?.id);
  const blank = draft.laid.find(({ tile }) => tile === BLANK);
  return (
    <div ref={area} className="scrabble-play" onKeyDown={onKeyDown} onClickCapture={drag.swallowClick}>
      <Board
        ref={grid}
        rules={rules}
        board={game.board}
        fresh={latestTiles(game)}
        loose={draft.laid}
        score={score}
        cursor={draft.cursor}
        aim={carried?.over && 'square' in carried.over ? carried.over.square : undefined}
        zoomed={zoomed && game.rack !== undefined}
        onTap={(square) => change((now) => tapSquare(now, square))}
        onGrab={(event, square) => {
          const lying = laidOn(draft, square);
          if (lying) drag.grab(event, lying.id);
        }}
      />
      <div className="scrabble-hand">
        <Commentary
          game={game}
          seats={seats}
          mover={mover}
          draft={draft}
          preview={preview}
          missing={missing?.version === game.version ? missing.letter : undefined}
        />
        {curtain}
        {game.rack !== undefined && (
          <>
            <Rack
              draft={draft}
              rules={rules}
              drag={drag}
              onTap={(id) => change((now) => (isLaid(now, id) ? takeBack(now, id) : tapTile(now, id)))}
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
