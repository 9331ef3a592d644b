import type { GameView } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { Button, Loading, Notice, reword, useTitle } from '../../ui';
import { kindOf } from '../kinds';
import { type Place, seatsOf } from '../my-games/places';
import { GameMenu } from './game-menu';
import { Invitations } from './links';
import { Result } from './result';
import { isTurnOf, nameOf, standingText } from './standing';
import { Unavailable } from './unavailable';
import { isFinal, type LiveGame, useLiveGame } from './live-game';
import { useMover } from './use-mover';
import './table.css';

function Curtain({ game, onLift }: Readonly<{ game: GameView; onLift: (() => void) | undefined }>): ReactNode {
  const name = nameOf(game, game.turn);
  return (
    <div className="curtain">
      <p>{onLift ? `Pass the device to ${name}.` : 'Everything is face down until it is the turn of someone here.'}</p>
      {onLift && (
        <Button look="primary" onClick={onLift}>
          Show my {kindOf(game).secret}
        </Button>
      )}
    </div>
  );
}

function Room({
  game,
  place,
  live,
}: Readonly<{ game: GameView; place: Place | undefined; live: LiveGame }>): ReactNode {
  const { name, secret, Table } = kindOf(game);
  const seats = seatsOf(place);
  const mover = useMover(game, live.bearer, live.accept);
  // The seat that has said that it is the one looking, which holds until the turn passes.
  const [looking, setLooking] = useState<number>();
  if (looking !== undefined && looking !== game.turn) setLooking(undefined);

  const turnHere = isTurnOf(game, seats);
  const inHand = turnHere && game.seat === game.turn;
  const hasSecrets = seats.length > 1 && secret !== undefined && game.status !== 'over';
  const covered = hasSecrets && !(inHand && looking === game.turn);
  useTitle(`${turnHere ? '● ' : ''}${standingText(game, seats)} · ${name}`);

  return (
    <div className="game" data-kind={game.kind}>
      <header className="game-head">
        <h1>{name}</h1>
        <p className="game-books">
          {seats.length === 0 && 'Watching · '}
          <bdi>{game.books.join(', ')}</bdi>
        </p>
        <GameMenu game={game} place={place} mover={mover} />
      </header>
      {live.trouble && (
        <div className="game-offline">
          <Notice tone="bad">No connection. Trying again…</Notice>
        </div>
      )}
      {game.status === 'waiting' && <Invitations game={game} place={place} />}
      {game.status !== 'over' && game.notices.map((notice) => <Notice key={notice}>{reword(notice)}</Notice>)}
      <Table
        game={game}
        seats={seats}
        bearer={live.bearer}
        mover={mover}
        myTurn={inHand && !covered}
        curtain={covered && <Curtain game={game} onLift={turnHere ? () => setLooking(game.turn) : undefined} />}
        result={game.status === 'over' && <Result game={game} place={place} />}
      />
    </div>
  );
}

/** One game of any kind, as the seats of this browser see it. */
export function GameRoom({ id, place }: Readonly<{ id: string; place: Place | undefined }>): ReactNode {
  const live = useLiveGame(id, place);
  const { game, trouble } = live;
  if (trouble && (!game || isFinal(trouble))) return <Unavailable problem={trouble} />;
  return game ? <Room game={game} place={place} live={live} /> : <Loading>Laying the table…</Loading>;
}
