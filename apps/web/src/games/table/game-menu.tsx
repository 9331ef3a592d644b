import { gameRoutes, type GameView } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useQuery } from '../../api/use-query';
import { hrefOf } from '../../browser/address';
import { Button, Confirm, Dialog, ErrorNotice, Loaded } from '../../ui';
import { bearerOf, keepPlace, type Place, seatsOf } from '../my-games/places';
import { NotifySwitch } from '../my-games/turn-signal';
import { SharedLink } from './links';
import { nameOf } from './standing';
import type { Mover } from './use-mover';

interface Props {
  readonly game: GameView;
  readonly place: Place | undefined;
  readonly mover: Mover;
  readonly onGame: (game: GameView) => void;
}

/** What this browser holds may be a seat or an unused invite, so the link gets a token that does nothing but watch. */
function WatchLink({ game: { id }, place }: Pick<Props, 'game' | 'place'>): ReactNode {
  const bearer = bearerOf(place, undefined);
  const token = useQuery(`watch ${id}`, async () => {
    if (bearer === undefined || place?.watch?.startsWith('watch_')) return { watch: place?.watch };
    return api().call(gameRoutes.watch, { params: { id }, bearer });
  });
  const hint = 'They see what everyone at the table sees, and make no move.';
  return (
    <Loaded query={token}>
      {({ watch }) => <SharedLink label="Link for spectators" hint={hint} href={hrefOf(['games', id], { watch })} />}
    </Loaded>
  );
}

/** What is seldom needed: links for spectators and for another device, a new invitation, and resigning. */
export function GameMenu({ game, place, mover, onGame }: Props): ReactNode {
  const [open, setOpen] = useState<'menu' | 'watch' | 'device' | 'resign' | { invite: number }>();
  const close = (): void => setOpen(undefined);
  const { seat } = game;
  const player = seat === null || game.status === 'over' || game.players[seat]!.resigned ? undefined : seat;
  const resign = game.status === 'waiting' ? 'Call the game off' : 'Resign';
  const asWhom = player !== undefined && seatsOf(place).length > 1 ? ` (${nameOf(game, player)})` : '';
  const guests = game.players.flatMap(({ open: isOpen, score }, guest) =>
    player !== undefined && place?.invites[guest] && !place.tokens[guest] && !isOpen && score === 0 ? [guest] : [],
  );
  const inviteAgain = useAction(async (guest: number) => {
    const request = { params: { id: game.id }, body: { seat: guest }, bearer: bearerOf(place, game.turn) };
    const reply = await api().call(gameRoutes.invite, request);
    keepPlace(reply.game, { invites: place!.invites.with(guest, reply.invite) });
    onGame(reply.game);
    close();
  });
  const done = (
    <div className="row end">
      <Button onClick={close}>Close</Button>
    </div>
  );

  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setOpen('menu')}>
        More
      </Button>
      {open === 'menu' && (
        <Dialog title="This game" onClose={close}>
          <Button onClick={() => setOpen('watch')}>Let someone watch</Button>
          {guests.map((guest) => (
            <Button key={guest} onClick={() => setOpen({ invite: guest })}>
              Invite {nameOf(game, guest)} again
            </Button>
          ))}
          {player !== undefined && (
            <>
              <Button onClick={() => setOpen('device')}>Go on from another device{asWhom}</Button>
              <Button onClick={() => setOpen('resign')}>{resign + asWhom}</Button>
              <NotifySwitch />
            </>
          )}
          {game.seeded && <p className="hint">This game was dealt from a seed: whoever chose it can know the draws.</p>}
          {done}
        </Dialog>
      )}
      {open === 'watch' && (
        <Dialog title="Let someone watch" onClose={close}>
          <WatchLink game={game} place={place} />
          {done}
        </Dialog>
      )}
      {open === 'device' && player !== undefined && (
        <Dialog title="Go on from another device" onClose={close}>
          <SharedLink
            label="Link to your seat"
            hint="Keep it to yourself: whoever has it plays as you."
            href={hrefOf(['games', game.id], { seat: place?.tokens[player] ?? undefined })}
          />
          {done}
        </Dialog>
      )}
      {typeof open === 'object' && (
        <Confirm
          title={`Invite ${nameOf(game, open.invite)} again?`}
          action="Invite again"
          busy={inviteAgain.busy}
          onClose={close}
          onConfirm={() => inviteAgain.run(open.invite)}
        >
          <p>For a guest who has lost the seat before making a move. The old link, and its seat, stop working.</p>
          <ErrorNotice error={inviteAgain.error} />
        </Confirm>
      )}
      {open === 'resign' && player !== undefined && (
        <Confirm
          title={`${resign + asWhom}?`}
          action={resign}
          busy={mover.sending === 'resign'}
          onClose={close}
          onConfirm={() => mover.send({ type: 'resign' }, close)}
        >
          <p>This cannot be taken back.</p>
          <ErrorNotice error={mover.failed?.move.type === 'resign' ? mover.failed.problem : undefined} />
        </Confirm>
      )}
    </>
  );
}
