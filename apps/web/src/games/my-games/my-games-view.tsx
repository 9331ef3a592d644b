import { gameRoutes } from '@wordmill/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { api, asProblem } from '../../api/client';
import { isFinal } from '../../api/follow';
import { useQuery } from '../../api/use-query';
import { useMay } from '../../api/use-role';
import { type Address, hrefOf } from '../../browser/address';
import { useRemembered } from '../../browser/remembered';
import { Button, Confirm, Empty, ErrorNotice, Icon, Page } from '../../ui';
import { KINDS } from '../kinds';
import { TileWord } from '../parts/tile';
import { isTurnOf, nameOf, standingText } from '../table/standing';
import { booksText } from '../table/wording';
import { Arrival, Departure } from './carry';
import { bearerOf, followRematch, forgetPlace, noteProgress, type Place, places, seatsOf } from './places';
import { NotifySwitch, useTurnSignal } from './turn-signal';
import './my-games.css';

const REFRESH_MS = 10_000;
const REMATCH_WITHIN_MS = 24 * 60 * 60 * 1000;
const GROUPS = ['Your turn', 'Under way', 'Finished'] as const;
const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Whether a game may yet change: it is not over, or so lately that a rematch may be on its way. */
function isAlive({ game }: Place): boolean {
  return game.status !== 'over' || Date.now() - Date.parse(game.updatedAt) < REMATCH_WITHIN_MS;
}

async function update(place: Place, signal: AbortSignal): Promise<void> {
  const bearer = bearerOf(place, place.game.turn);
  const game = await api().call(gameRoutes.get, { params: { id: place.game.id }, bearer, signal });
  noteProgress(game);
  await followRematch(game);
}

/** Brings the games up to date, and gives the ids of those that the server no longer has. */
async function refresh(signal: AbortSignal): Promise<string[]> {
  const gone: string[] = [];
  for (const place of places.get().filter(isAlive)) {
    try {
      await update(place, signal);
    } catch (error) {
      if (!isFinal(asProblem(error))) throw error;
      gone.push(place.game.id);
    }
  }
  return gone;
}

interface LineProps {
  readonly game: Place['game'];
  readonly seats: readonly number[];
  readonly gone?: boolean;
  /** What the cross does. */
  readonly action: string;
  readonly onRemove: () => void;
}

export function GameLine({ game, seats, gone = false, action, onRemove }: LineProps): ReactNode {
  const { name, emblem } = KINDS[game.kind];
  const scores = game.players.map(({ score }, seat) => `${nameOf(game, seat)}:\u00a0${score}`).join(' · ');
  return (
    <li className="my-game">
      <a href={hrefOf(['games', game.id])}>
        <span className="my-game-emblem" aria-hidden="true">
          <TileWord word={emblem} />
        </span>
        <span>
          <strong>{game.daily ? `Daily ${name}` : name}</strong>{' '}
          <span className="hint">{gone ? 'Expired' : standingText(game, seats)}</span>
        </span>
        <span>{scores}</span>
        <span className="hint">
          <i>{booksText(game.books)}</i> · {dates.format(new Date(game.updatedAt))}
          {seats.length === 0 && ' · watching'}
        </span>
      </a>
      <Button look="quiet" aria-label={`${action} ${name}, ${scores}`} onClick={onRemove}>
        <Icon name="close" />
      </Button>
    </li>
  );
}

/** The games that this browser has a seat in or has watched, those that wait for a move first. */
export function MyGamesView({ query }: { readonly query: Address['query'] }): ReactNode {
  const all = useRemembered(places).toSorted((a, b) => b.game.updatedAt.localeCompare(a.game.updatedAt));
  const { data: gone = [], error, loading, reload } = useQuery('my games', refresh);
  // A timer of its own, since it must run in a hidden tab and after a failure too.
  useEffect(() => {
    if (loading) return undefined;
    const timer = setTimeout(reload, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [loading, reload]);

  function groupOf(place: Place): (typeof GROUPS)[number] {
    if (place.game.status === 'over' || gone.includes(place.game.id)) return 'Finished';
    return isTurnOf(place.game, seatsOf(place)) ? 'Your turn' : 'Under way';
  }

  const isHost = useMay('owner');
  const [doubted, setDoubted] = useState<string>();
  function forget(place: Place): void {
    if (groupOf(place) !== 'Finished' && seatsOf(place).length > 0) setDoubted(place.game.id);
    else forgetPlace(place.game.id);
  }

  const newGame = (
    <a className="button primary" href="#/play">
      New game
    </a>
  );
  const due = all.filter((place) => groupOf(place) === 'Your turn').map(({ game }) => game);
  useTurnSignal(due);
  return (
    <Page
      title="My games"
      tab={due.length > 0 ? '● Your turn · My games' : undefined}
      actions={all.length > 0 && newGame}
      narrow
    >
      <Arrival packed={query['carry']} />
      <ErrorNotice error={error} retry={reload} />
      {all.length === 0 && (
        <Empty title="No games yet">
          <p>The games that you start or join in this browser wait for you here.</p>
          {newGame}
        </Empty>
      )}
      {GROUPS.map((group) => {
        const listed = all.filter((place) => groupOf(place) === group);
        if (listed.length === 0) return null;
        return (
          <section key={group} aria-label={group}>
            <h2 className="eyebrow">{group}</h2>
            <ul className="bare">
              {listed.map((place) => (
                <GameLine
                  key={place.game.id}
                  game={place.game}
                  seats={seatsOf(place)}
                  gone={gone.includes(place.game.id)}
                  action="Forget"
                  onRemove={() => forget(place)}
                />
              ))}
            </ul>
          </section>
        );
      })}
      <div className="row between">
        {all.length > 0 && <Departure all={all} />}
        {isHost && <a href="#/games/all">All games on this server</a>}
      </div>
      <NotifySwitch />
      {doubted && all.some(({ game }) => game.id === doubted) && (
        <Confirm
          title="Forget this game?"
          action="Forget"
          onClose={() => setDoubted(undefined)}
          onConfirm={() => forgetPlace(doubted)}
        >
          <p>It is not over. This browser will lose its seat, and the others will go on waiting for your move.</p>
        </Confirm>
      )}
    </Page>
  );
}
