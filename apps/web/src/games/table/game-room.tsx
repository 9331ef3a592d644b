import { type GameView, isProblem, type Problem } from '@wordmill/contracts';
import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import { isFinal } from '../../api/follow';
import { Button, ErrorNotice, Icon, Loading, Notice, Page, useTitle } from '../../ui';
import { kindOf } from '../kinds';
import { amendPlace, type Place, seatsOf } from '../my-games/places';
import { useTurnSignal } from '../my-games/turn-signal';
import { GameMenu } from './game-menu';
import { Invitations } from './links';
import { Result } from './result';
import { isTurnOf, nameOf, standingText } from './standing';
import { type LiveGame, useLiveGame } from './live-game';
import { useMover } from './use-mover';
import { booksText, findingText } from './wording';
import './table.css';

/**
 * Keeps the keyboard at the table. When a dialog closes, or the control that had the focus goes or is disabled, the
 * focus returns to the element marked `data-home`: the board, or the field for a word.
 */
function useFocusHome(room: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let wasAsking = false;
    function settle(): void {
      const isAsking = room.current?.querySelector('dialog') !== null;
      const isAdrift = document.activeElement?.matches('body, main, :disabled') && getSelection()?.type !== 'Range';
      const home = !isAsking && (wasAsking || isAdrift) && room.current?.querySelector<HTMLElement>('[data-home]');
      wasAsking = isAsking;
      // A field would bring up a phone's keyboard unasked.
      if (home && (matchMedia('(hover: hover)').matches || !home.matches('form *')))
        home.focus({ preventScroll: true });
    }
    const observer = new MutationObserver(settle);
    observer.observe(room.current!, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    settle();
    return () => observer.disconnect();
  }, [room]);
}

/** What will make this game play badly. It is put away once read, since on a phone it takes the board's room. */
function Findings({
  game: { id, findings },
  place,
}: Readonly<{ game: GameView; place: Place | undefined }>): ReactNode {
  const [isRead, setRead] = useState(place?.findingsRead);
  if (isRead || findings.length === 0) return null;
  return (
    <Notice>
      <div className="game-findings">
        <p>{findings.map(findingText).join(' ')}</p>
        <Button
          look="quiet"
          aria-label="Put it away"
          onClick={() => {
            setRead(true);
            amendPlace(id, { findingsRead: true });
          }}
        >
          <Icon name="close" />
        </Button>
      </div>
    </Notice>
  );
}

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
  useTurnSignal(turnHere ? [game] : []);
  const room = useRef<HTMLDivElement>(null);
  useFocusHome(room);

  return (
    <div ref={room} className="game" data-kind={game.kind}>
      <header className="game-head">
        <h1>{name}</h1>
        <p className="game-books">
          {seats.length === 0 && 'Watching · '}
          <bdi>{booksText(game.books)}</bdi>
        </p>
        <GameMenu game={game} place={place} mover={mover} onGame={live.accept} />
      </header>
      {live.trouble && (
        <div className="game-offline">
          <Notice tone="bad">No connection. Trying again…</Notice>
        </div>
      )}
      {game.status === 'waiting' && <Invitations game={game} place={place} />}
      {game.status !== 'over' && <Findings game={game} place={place} />}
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

function explain(problem: Problem, isInvite: boolean): Readonly<{ title: string; lead?: string }> {
  if (isProblem(problem, 'unknown-game')) {
    return { title: 'No such game', lead: 'It has expired or been deleted, or the link was cut short.' };
  }
  if (isInvite && isProblem(problem, 'wrong-token', 'unauthorized')) {
    const lead = 'It was cut short, belongs to another game, or has been replaced by a newer one. Ask for it again.';
    return { title: 'This invitation is not valid', lead };
  }
  if (isProblem(problem, 'wrong-token', 'unauthorized')) {
    return { title: 'This link does not open the game', lead: 'Ask a player for an invitation or a link to watch.' };
  }
  return { title: 'The game cannot be loaded' };
}

/** What stands in place of a game that cannot be shown. */
export function Unavailable({
  problem,
  isInvite = false,
  retry,
}: Readonly<{ problem: Problem; isInvite?: boolean; retry?: () => void }>): ReactNode {
  const { title, lead } = explain(problem, isInvite);
  return (
    <Page title={title} lead={lead} narrow>
      {lead === undefined && <ErrorNotice error={problem} retry={retry} />}
      <a href="#/games">Go to my games</a>
    </Page>
  );
}

/** One game of any kind, as the seats of this browser see it. */
export function GameRoom({ id, place }: Readonly<{ id: string; place: Place | undefined }>): ReactNode {
  const live = useLiveGame(id, place);
  const { game, trouble } = live;
  if (trouble && (!game || isFinal(trouble))) return <Unavailable problem={trouble} />;
  return game ? <Room game={game} place={place} live={live} /> : <Loading>Laying the table…</Loading>;
}
