import type { ScrabbleGame } from '@wordmill/contracts';
import { withTileIds } from '@wordmill/scrabble';
import { type CSSProperties, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { plural } from '../../ui';
import { Scoreboard } from '../table/scoreboard';
import type { TableProps } from '../table/table';
import { useBoardCard } from './board-card';
import { Clock } from './clock';
import { FinalBoard } from './final-board';
import { PlayArea } from './play-area';
import type { Flashback } from './review';
import { faceDown } from './scoresheet';
import { SidePanel } from './side-panel';
import './scrabble.css';
import './side-panel.css';

/** Book Scrabble. */
export function ScrabbleTable(props: TableProps<ScrabbleGame>): ReactNode {
  // From here on a tile is one character, as the rules have it.
  const open = useMemo(() => withTileIds(props.game), [props.game]);
  const game = props.curtain ? faceDown(open) : open;
  const card = useBoardCard(game, props.bearer);
  const { status, board } = game;
  const [flashback, setFlashback] = useState<Flashback>();
  const table = useRef<HTMLDivElement>(null);

  // A short screen cannot hold the masthead as well as the board and the rack.
  useEffect(() => {
    const show = (): void => table.current!.querySelector('.scrabble-play')!.scrollIntoView({ block: 'nearest' });
    // The shell scrolls each new view to the top, after this.
    const frame = status === 'playing' ? requestAnimationFrame(show) : 0;
    return () => cancelAnimationFrame(frame);
  }, [status]);

  function noteOf(seat: number): string | undefined {
    const hints = game.hintsTaken?.[seat] ?? 0;
    if (game.bag === 0 && status === 'playing') return `${plural(game.rackSizes[seat]!, 'tile')} left`;
    return hints > 0 ? plural(hints, 'hint') : undefined;
  }

  return (
    <div ref={table} className="scrabble" style={{ '--shape': board[0]!.length / board.length } as CSSProperties}>
      <Scoreboard
        game={game}
        seats={props.seats}
        noteOf={noteOf}
        clockOf={(seat) => <Clock game={game} seat={seat} />}
      />
      {status === 'over' ? (
        <FinalBoard
          {...card}
          game={game}
          result={props.result}
          flashback={flashback}
          onReturn={() => setFlashback(undefined)}
        />
      ) : (
        <PlayArea {...props} {...card} game={game} />
      )}
      <SidePanel game={game} bearer={props.bearer} shown={flashback} onShow={setFlashback} />
    </div>
  );
}
