import { gameRoutes, type GameView } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api, asProblem } from '../../api/client';
import { useQuery } from '../../api/use-query';
import { hrefOf } from '../../browser/address';
import { useRemembered } from '../../browser/remembered';
import { Button, Confirm, Empty, ErrorNotice, Icon, Page } from '../../ui';
import { KINDS } from '../kinds';
import { TileWord } from '../parts/tile';
import { isFinal } from '../table/live-game';
import { isTurnOf, nameOf, standingText } from '../table/standing';
import { bearerOf, forgetPlace, keepRematch, noteProgress, type Place, places, seatsOf } from './places';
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
  const read = (id: string): Promise<GameView> => api().call(gameRoutes.get, { params: { id }, bearer, signal });
  const game = await read(place.game.id);
  // Only news of a rematch adds it, so one that has been forgotten stays so.
  if (game.rematch !== null && game.version > place.game.version) keepRematch(place, await read(game.rematch));
  noteProgress(game);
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

function GameLine({ place, gone }: Readonly<{ place: Place; gone: boolean }>): ReactNode {
  const [asking, setAsking] = useState(false);
  const { game } = place;
  const seats = seatsOf(place);
  const { name, emblem } = KINDS[game.kind];
  const scores = game.players.map(({ score }, seat) => `${nameOf(game, seat)}:\u00a0${score}`).join(' · ');
  const losesSeat = !gone && game.status !== 'over' && seats.length > 0;
  return (
    <li className="my-game">
      <a href={hrefOf(['games', game.id])}>
        <span className="my-game-emblem" aria-hidden="true">
          <TileWord word={emblem} />
        </span>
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
        aria-label={`Forget ${name}, ${scores}`}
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
  const { data: gone = [], error, reload } = useQuery('my games', refresh, () => REFRESH_MS);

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
