import { gameRoutes, type GameView } from '@wordmill/contracts';
import { type ReactNode, useEffect } from 'react';
import { api } from '../../api/client';
import { useQuery } from '../../api/use-query';
import type { Address } from '../../browser/address';
import { useRemembered } from '../../browser/remembered';
import { changeQuery } from '../../browser/router';
import { Button, Loading, Page } from '../../ui';
import { keepPlace, keepSeat, placeOf, places, seatsOf } from '../my-games/places';
import { GameRoom } from './game-room';
import { JoinForm } from './join-form';
import { Unavailable } from './unavailable';

interface Props {
  readonly id: string;
  readonly query: Address['query'];
}

/** Takes a token out of the address, where it could be read over a shoulder or shared by mistake. */
function enter(): void {
  changeQuery({ invite: undefined, seat: undefined, watch: undefined });
}

/** Keeps what a link opens, unless it is an invite that has something left to say. */
function admit(game: GameView, token: string, isInvite: boolean): 'inside' | 'may-join' | 'too-late' {
  const place = placeOf(game.id);
  const joinedWithIt = place?.watch === token && seatsOf(place).length > 0;
  if (isInvite && game.status === 'waiting' && !joinedWithIt) return 'may-join';
  if (game.seat !== null) keepSeat(game, token);
  else if (!place) keepPlace(game, { watch: token });
  return isInvite && !place ? 'too-late' : 'inside';
}

function ByLink({ id, link, isInvite }: Readonly<{ id: string; link: string; isInvite: boolean }>): ReactNode {
  const { data, error, reload } = useQuery(link, async (signal) => {
    const game = await api().call(gameRoutes.get, { params: { id }, bearer: link, signal });
    return { game, admission: admit(game, link, isInvite) };
  });
  useEffect(() => {
    if (data?.admission === 'inside') enter();
  }, [data]);

  if (error) return <Unavailable problem={error} retry={reload} />;
  if (data?.admission === 'may-join') return <JoinForm game={data.game} invite={link} onDone={enter} />;
  if (data?.admission !== 'too-late') return <Loading />;
  return (
    <Page
      title="No seat is left"
      lead="If you joined in another browser, open the game there and choose More, then “Go on from another device”."
      narrow
    >
      <div className="row">
        <Button look="primary" onClick={enter}>
          Watch the game
        </Button>
      </div>
    </Page>
  );
}

/** The way into a game: by a link that carries an `invite`, a `seat` or a `watch` token, or by what is remembered. */
export function Entrance({ id, query }: Props): ReactNode {
  const place = useRemembered(places).find(({ game }) => game.id === id);
  // Chat programs take the full stop or bracket after a link for a part of it.
  const link = /^[\w-]+/.exec(query['invite'] ?? query['seat'] ?? query['watch'] ?? '')?.[0];
  if (link === undefined) return <GameRoom id={id} place={place} />;
  return <ByLink key={link} id={id} link={link} isInvite={'invite' in query} />;
}
