import { gameRoutes, isProblem } from '@wordmill/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../../api/client';
import { useQuery } from '../../api/use-query';
import { hrefOf } from '../../browser/address';
import { useRemembered } from '../../browser/remembered';
import { Button, Confirm, Empty, ErrorNotice, Icon, Page } from '../../ui';
import { KINDS } from '../kinds';
import { Tile } from '../parts/tile';
import { isTurnOf, nameOf, standingText } from '../table/standing';
import { bearerOf, forgetPlace, noteProgress, type Place, places, seatsOf } from './places';
import './my-games.css';

const REFRESH_MS = 10_000;
const GROUPS = ['Your turn', 'Under way', 'Finished'] as const;
const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Brings the unfinished games up to date, and gives the ids of those that the server no longer has. */
async function refresh(signal: AbortSignal): Promise<string[]> {
  const gone: string[] = [];
  for (const place of places.get().filter(({ game }) => game.status !== 'over')) {
    const { id, turn } = place.game;
    try {
      noteProgress(await api().call(gameRoutes.get, { params: { id }, bearer: bearerOf(place, turn), signal }));
    } catch (error) {
      if (!isProblem(error, 'unknown-game', 'wrong-token', 'unauthorized')) throw error;
      gone.push(id);
    }
  }
  return gone;
}

function GameLine({ place, gone }: Readonly<{ place: Place; gone: boolean }>): ReactNode {
  const [asking, setAsking] = useState(false);
  const { game } = place;
  const seats = seatsOf(place);
  const { name, emblem } = KINDS[game.kind];
  const scores = game.players.map(({ score }, seat) => `${nameOf(game, seat)}\u00a0${score}`).join(' · ');
  const losesSeat = !gone && game.status !== 'over' && seats.length > 0;
  return (
    <li className="my-game">
      <a href={hrefOf(['games', game.id])}>
        <Tile letter={emblem[0]!} look={!gone && isTurnOf(game, seats) ? 'loose' : undefined} />
        <span>
          <strong>{name}</strong> <span className="hint">{gone ? 'Expired' : standingText(game, seats)}</span>
        </span>
        <span>{scores}</span>
        <span className="hint">
          <i>{game.books.join(', ')}</i> · {dates.format(new Date(game.updatedAt))}
          {seats.length === 0 && ' · watching'}
        </span>
      </a>
      <Button
        look="quiet"
        aria-label={`Forget ${name}: ${scores}`}
        onClick={() => (losesSeat ? setAsking(true) : forgetPlace(game.id))}
      >
        <Icon name="close" />
      </Button>
      {asking && (
        <Confirm
          title="Forget this game?"
          action="Forget"
          onClose={() => setAsking(false)}
          onConfirm={() => forgetPlace(game.id)}
        >
          <p>It is not over. This browser will lose its seat, and the others will go on waiting for your move.</p>
        </Confirm>
      )}
    </li>
  );
}

/** The games that this browser has a seat in or has watched, those that wait for a move first. */
export function MyGamesView(): ReactNode {
  const all = useRemembered(places).toSorted((a, b) => b.game.updatedAt.localeCompare(a.game.updatedAt));
  const { data: gone = [], error, loading, reload } = useQuery('my games', refresh);
  useEffect(() => {
    if (loading) return undefined;
    const timer = setTimeout(reload, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [loading, reload]);

  function groupOf(place: Place): (typeof GROUPS)[number] {
    if (place.game.status === 'over' || gone.includes(place.game.id)) return 'Finished';
    return isTurnOf(place.game, seatsOf(place)) ? 'Your turn' : 'Under way';
  }

  const newGame = (
    <a className="button primary" href="#/play">
      New game
    </a>
  );
  const due = all.some((place) => groupOf(place) === 'Your turn');
  return (
    <Page title="My games" tab={due ? '● Your turn · My games' : undefined} actions={all.length > 0 && newGame} narrow>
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
                <GameLine key={place.game.id} place={place} gone={gone.includes(place.game.id)} />
              ))}
            </ul>
          </section>
        );
      })}
    </Page>
  );
}
