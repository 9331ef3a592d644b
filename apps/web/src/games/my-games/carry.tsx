import { gameRoutes } from '@wordmill/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { api, asProblem } from '../../api/client';
import { isFinal } from '../../api/follow';
import { useQuery } from '../../api/use-query';
import { hrefOf } from '../../browser/address';
import { changeQuery } from '../../browser/router';
import { Button, Dialog, ErrorNotice, Loading, Notice, plural, Switch } from '../../ui';
import { SharedLink } from '../table/links';
import { followRematch, keepPlace, keepToken, type Place, placeOf } from './places';

/** `id.token.token~id.token`: each game with its seats and the invites it gave out, or else its way to watch. */
function pack(all: readonly Place[]): string {
  const keysOf = ({ tokens, invites, watch = '', game }: Place): (string | null)[] =>
    tokens.some(Boolean) ? [...tokens, ...(game.status === 'waiting' ? invites : [])] : [watch];
  return all.map((place) => [place.game.id, ...keysOf(place).filter(Boolean)].join('.')).join('~');
}

async function unpackGame(id: string, keys: readonly string[], signal: AbortSignal): Promise<void> {
  for (const bearer of keys.length > 0 ? keys : [undefined]) {
    const game = await api().call(gameRoutes.get, { params: { id }, bearer, signal });
    const place = placeOf(id);
    if (bearer === undefined) keepPlace(game);
    else if (game.invite && place?.tokens.some(Boolean)) {
      const invites = game.players.map((_, seat) =>
        seat === game.invite!.seat ? bearer : (place.invites[seat] ?? null),
      );
      keepPlace(game, { invites });
    } else keepToken(game, bearer);
    await followRematch(game);
  }
}

/** Adds the games of a link to those that are here, and counts those that the server no longer opens. */
async function unpack(packed: string, signal: AbortSignal): Promise<{ brought: number; lost: number }> {
  const games = packed.split('~').map((game) => game.match(/[\w-]+/g) ?? []);
  let lost = 0;
  for (const [id = '', ...keys] of games.toReversed()) {
    try {
      await unpackGame(id, keys, signal);
    } catch (error) {
      if (!isFinal(asProblem(error))) throw error;
      lost++;
    }
  }
  return { brought: games.length - lost, lost };
}

/** Takes in the games of a link made on another device, and then takes its tokens out of the address. */
export function Arrival({ packed }: { readonly packed: string | undefined }): ReactNode {
  const { data, error, loading, reload } = useQuery(packed && `carry ${packed}`, (signal) => unpack(packed!, signal));
  const [done, setDone] = useState(data);
  if (data && !loading && data !== done) setDone(data);
  useEffect(() => {
    if (done) changeQuery({ carry: undefined });
  }, [done]);

  if (error) return <ErrorNotice error={error} retry={reload} />;
  if (loading) return <Loading>Bringing your games…</Loading>;
  if (!done) return null;
  return (
    <Notice tone={done.brought > 0 ? 'good' : 'bad'}>
      {plural(done.brought, 'game')} brought to this browser.
      {done.lost > 0 && ` ${done.lost} could not be opened: expired, or the link was cut short.`}
    </Notice>
  );
}

/** One link that opens all of this browser's games in another. */
export function Departure({ all }: { readonly all: readonly Place[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const [withFinished, setWithFinished] = useState(true);
  const unfinished = all.filter(({ game }) => game.status !== 'over');
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Take to another device
      </Button>
      {open && (
        <Dialog title="Take my games to another device" onClose={() => setOpen(false)}>
          <SharedLink
            label="Link to all my games"
            hint="Keep it to yourself: whoever has it plays as you. It holds the games listed now, and leads to their rematches. Bookmark it on an iPhone, where Safari forgets a site after seven days away."
            href={hrefOf(['games'], { carry: pack(withFinished ? all : unfinished) })}
          />
          {unfinished.length > 0 && unfinished.length < all.length && (
            <Switch checked={withFinished} onChange={setWithFinished}>
              Finished games too (a long link has no QR code)
            </Switch>
          )}
          <div className="row end">
            <Button onClick={() => setOpen(false)}>Close</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
