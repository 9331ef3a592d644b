import type { ScrabbleGame } from '@wordmill/contracts';
import { place } from '@wordmill/scrabble';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../ui';
import { Board } from './board';
import type { BoardCard } from './board-card';
import { NO_DRAFT, tapSquare } from './draft';
import { keyEffect } from './keyboard';
import type { Flashback } from './review';
import { boardBefore, bonusSquares, latestTiles } from './scoresheet';

interface Props extends BoardCard {
  readonly game: ScrabbleGame;
  readonly result: ReactNode;
  readonly flashback: Flashback | undefined;
  readonly onReturn: () => void;
}

/** The board of a finished game: as it ended, or at a turn of the review. The arrow keys still read it. */
export function FinalBoard({ game, result, flashback, onReturn, card, look }: Props): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(NO_DRAFT.cursor);
  const board = flashback ? boardBefore(game, flashback.entry) : game.board;
  const placed = flashback && place(board, flashback.play, game.rules);
  const best = placed?.ok ? placed.value : undefined;
  const reading = { ...NO_DRAFT, board, cursor };

  useEffect(() => {
    if (flashback) area.current!.scrollIntoView({ block: 'nearest' });
  }, [flashback]);

  return (
    <div
      ref={area}
      className="scrabble-play"
      onKeyDown={(event) => {
        const effect = keyEffect({ draft: reading }, event, game.rules);
        if (!effect) return;
        event.preventDefault();
        look(effect === 'enter' ? cursor : undefined);
        if (effect !== 'enter') setCursor(effect.draft.cursor);
      }}
    >
      <Board
        rules={game.rules}
        board={board}
        fresh={flashback ? [] : latestTiles(game)}
        marked={flashback ? [] : bonusSquares(game.history)}
        loose={best?.tiles ?? []}
        score={flashback?.play.score}
        cursor={cursor}
        zoomed={false}
        onTap={(square) => {
          setCursor(tapSquare(reading, square).cursor);
          look(square);
        }}
      >
        {!flashback && card}
      </Board>
      <div className="scrabble-hand finished">
        {flashback ? (
          <div className="table-talk">
            <p role="status">{flashback.caption}</p>
            <Button onClick={onReturn}>Final board</Button>
          </div>
        ) : (
          result
        )}
      </div>
    </div>
  );
}
