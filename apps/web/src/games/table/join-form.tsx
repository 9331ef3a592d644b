import { GAME_LIMITS, gameRoutes, type GameView } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { Button, ErrorNotice, Field, Form, Notice, Page } from '../../ui';
import { KINDS } from '../kinds';
import { keepPlace, keepSeat, nickname, placeOf, seatsOf } from '../my-games/places';
import { TileWord } from '../parts/tile';
import { newKey, sendOnce } from './send-once';
import { nameOf } from './standing';

interface Props {
  readonly game: GameView;
  readonly invite: string;
  readonly onDone: () => void;
}

const names = new Intl.ListFormat('en-GB');

/** Takes an open seat, for a nickname. */
export function JoinForm({ game, invite, onDone }: Props): ReactNode {
  const seatedAlready = seatsOf(placeOf(game.id)).length > 0;
  const [name, setName] = useState(seatedAlready ? '' : nickname.get());
  const [key] = useState(newKey);
  const kind = KINDS[game.kind];
  const seated = game.players.flatMap(({ open }, seat) => (open ? [] : [nameOf(game, seat)]));

  const join = useAction(async () => {
    const joined = await sendOnce(key, (attempt) =>
      api().call(gameRoutes.join, { params: { id: game.id }, body: { invite, name }, bearer: invite, ...attempt }),
    );
    keepSeat(joined.game, joined.token, { watch: invite });
    if (!seatedAlready) nickname.set(name.trim());
    onDone();
  });

  function watch(): void {
    if (!placeOf(game.id)) keepPlace(game, { watch: invite });
    onDone();
  }

  return (
    <Page title={`Join a game of ${kind.name}`} lead={kind.about} narrow>
      <Form className="card stack" onSubmit={join.run}>
        <div className="emblem" aria-hidden="true">
          <TileWord word="join" />
        </div>
        <p>
          {seated.length > 0 && `You will play with ${names.format(seated)}. `}
          The words come from <i>{names.format(game.books)}</i>.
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
        <ErrorNotice error={join.error} />
        <div className="row">
          <Button type="submit" look="primary" busy={join.busy}>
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
