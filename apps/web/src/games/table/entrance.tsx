import { GAME_LIMITS, gameRoutes, type GameView, isProblem } from '@wordmill/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { api, asProblem } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useQuery } from '../../api/use-query';
import type { Address } from '../../browser/address';
import { useRemembered } from '../../browser/remembered';
import { changeQuery } from '../../browser/router';
import { Button, ErrorNotice, Field, Form, Loading, Notice, Page } from '../../ui';
import { KINDS } from '../kinds';
import { amendPlace, joins, keepSeat, keepToken, nickname, placeOf, places, seatsOf } from '../my-games/places';
import { TileWord } from '../parts/tile';
import { GameRoom, Unavailable } from './game-room';
import { nameOf } from './standing';
import { newKey, sendOnce } from './use-mover';
import { booksText } from './wording';

const names = new Intl.ListFormat('en-GB');

/** Takes a token out of the address, where it could be read over a shoulder or shared by mistake. */
function enter(): void {
  changeQuery({ invite: undefined, seat: undefined, watch: undefined });
}

/** Takes a seat. The request is written down first, so that a reload or a closed tab cannot lose the answer. */
async function join(id: string, invite: string, name: string): Promise<void> {
  const others = (): ReturnType<typeof joins.get> => joins.get().filter((sent) => sent.invite !== invite);
  const key = joins.get().find((sent) => sent.invite === invite)?.key ?? newKey();
  joins.set([...others(), { invite, name, key }]);
  try {
    const { game, token } = await sendOnce(key, (attempt) =>
      api().call(gameRoutes.join, { params: { id }, body: { invite, name }, bearer: invite, ...attempt }),
    );
    keepSeat(game, token, { watch: invite });
    joins.set(others());
  } catch (error) {
    if (asProblem(error).status < 429) joins.set(others());
    throw error;
  }
}

function JoinForm({ game, invite }: Readonly<{ game: GameView; invite: string }>): ReactNode {
  const [seatedAlready] = useState(() => seatsOf(placeOf(game.id)).length > 0);
  const [name, setName] = useState(seatedAlready ? '' : nickname.get());
  const kind = KINDS[game.kind];
  const seated = game.players.flatMap(({ open }, seat) => (open ? [] : [nameOf(game, seat)]));

  const joining = useAction(async () => {
    if (!seatedAlready) nickname.set(name.trim());
    await join(game.id, invite, name);
    enter();
  });

  function watch(): void {
    keepToken(game, invite);
    enter();
  }

  return (
    <Page title={`Join a game of ${kind.name}`} lead={kind.about} narrow>
      <Form className="card stack" onSubmit={joining.run}>
        <div className="emblem" aria-hidden="true">
          <TileWord word="join" />
        </div>
        <p>
          {seated.length > 0 && `You will play with ${names.format(seated)}. `}
          The words come from <i>{booksText(game.books)}</i>.
        </p>
        {seatedAlready && (
          <Notice>You have a seat in this game already. Join only to add a player on this device.</Notice>
        )}
        <Field label="Your nickname" hint="No account is needed. This browser remembers your seat.">
          <input
            required
            pattern=".*\S.*"
            maxLength={GAME_LIMITS.nameLength}
            autoComplete="nickname"
            enterKeyHint="go"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <ErrorNotice error={joining.error} />
        <div className="row">
          <Button type="submit" look="primary" busy={joining.busy}>
            Join the game
          </Button>
          <Button look="quiet" onClick={watch}>
            {seatedAlready ? 'Back to the game' : 'Just watch'}
          </Button>
        </div>
      </Form>
    </Page>
  );
}

/** Why an invitation gives no seat. */
function refusalOf({ invite, status, players }: GameView): Readonly<{ title: string; lead: string }> | undefined {
  if (!invite) {
    return { title: 'This is not an invitation', lead: 'The link may have been cut short. Ask for it again.' };
  }
  if (invite.used) {
    return {
      title: 'This invitation has been used',
      lead: `${nameOf({ players }, invite.seat)} took its seat. If that was you, open the game in that browser and choose More, then “Go on from another device”. Or ask the host to invite you again.`,
    };
  }
  return status === 'over' ? { title: 'The game was called off', lead: 'A player left before it began.' } : undefined;
}

/** The game that a link opens, and whether the link has done all that it can. */
async function follow(id: string, link: string, isInvite: boolean): Promise<{ game: GameView; isInside: boolean }> {
  const sent = joins.get().find(({ invite }) => invite === link);
  if (sent) {
    // Whoever was beaten to the seat learns that from the game.
    await join(id, link, sent.name).catch((error: unknown) => {
      if (!isProblem(error, 'seat-taken', 'game-over')) throw error;
    });
  }
  const game = await api().call(gameRoutes.get, { params: { id }, bearer: link });
  const held = placeOf(id)?.tokens;
  const isHeld = game.invite !== undefined && Boolean(held?.[game.invite.seat]);
  const isOwn = isHeld && game.invite!.used;
  // The seat is open again, so the token that was held for it has been withdrawn.
  if (isHeld && !isOwn) amendPlace(id, { tokens: held!.with(game.invite!.seat, null), watch: link });
  const isInside = !isInvite || isOwn || game.seat !== null;
  if (isInside) keepToken(game, link);
  return { game, isInside };
}

function ByLink({ id, link, isInvite }: Readonly<{ id: string; link: string; isInvite: boolean }>): ReactNode {
  const { data, error, reload } = useQuery(`link ${id} ${link}`, () => follow(id, link, isInvite));
  useEffect(() => {
    if (data?.isInside) enter();
  }, [data]);

  if (error) return <Unavailable problem={error} isInvite={isInvite} retry={reload} />;
  if (!data || data.isInside) return <Loading />;
  const refusal = refusalOf(data.game);
  if (!refusal) return <JoinForm game={data.game} invite={link} />;
  return (
    <Page {...refusal} narrow>
      <div className="row">
        <Button
          look="primary"
          onClick={() => {
            keepToken(data.game, link);
            enter();
          }}
        >
          {seatsOf(placeOf(id)).length > 0 ? 'Back to the game' : 'Watch the game'}
        </Button>
      </div>
    </Page>
  );
}

/** The way into a game: by a link that carries an `invite`, a `seat` or a `watch` token, or by what is remembered. */
export function Entrance({ id, query }: Readonly<{ id: string; query: Address['query'] }>): ReactNode {
  const place = useRemembered(places).find(({ game }) => game.id === id);
  // Chat programs take the full stop or bracket after a link for a part of it.
  const link = /^[\w-]+/.exec(query['invite'] ?? query['seat'] ?? query['watch'] ?? '')?.[0];
  if (link === undefined) return <GameRoom id={id} place={place} />;
  return <ByLink key={link} id={id} link={link} isInvite={'invite' in query} />;
}
