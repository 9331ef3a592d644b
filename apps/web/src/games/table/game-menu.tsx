import type { GameView } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { Button, Confirm, Dialog, ErrorNotice } from '../../ui';
import { type Place, seatsOf } from '../my-games/places';
import { GameLink } from './links';
import { nameOf } from './standing';
import type { Mover } from './use-mover';

interface Props {
  readonly game: GameView;
  readonly place: Place | undefined;
  readonly mover: Mover;
}

/** What is seldom needed: links for spectators and for another device, and resigning. */
export function GameMenu({ game, place, mover }: Props): ReactNode {
  const [open, setOpen] = useState<'menu' | 'watch' | 'device' | 'resign'>();
  const close = (): void => setOpen(undefined);
  const { seat } = game;
  const player = seat === null || game.status === 'over' || game.players[seat]!.resigned ? undefined : seat;
  const resign = game.status === 'waiting' ? 'Call the game off' : 'Resign';
  const asWhom = player !== undefined && seatsOf(place).length > 1 ? ` (${nameOf(game, player)})` : '';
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
          {/* A seat that was brought from another device came without the token for spectators. */}
          {(seat === null || place?.watch !== undefined) && (
            <Button onClick={() => setOpen('watch')}>Let someone watch</Button>
          )}
          {player !== undefined && (
            <>
              <Button onClick={() => setOpen('device')}>Go on from another device{asWhom}</Button>
              <Button onClick={() => setOpen('resign')}>{resign + asWhom}</Button>
            </>
          )}
          {game.seeded && <p className="hint">This game was dealt from a seed: whoever chose it can know the draws.</p>}
          {done}
        </Dialog>
      )}
      {open === 'watch' && (
        <Dialog title="Let someone watch" onClose={close}>
          <GameLink
            label="Link for spectators"
            hint="They see what everyone at the table sees, and make no move."
            game={game}
            query={{ watch: place?.watch }}
          />
          {done}
        </Dialog>
      )}
      {open === 'device' && player !== undefined && (
        <Dialog title="Go on from another device" onClose={close}>
          <GameLink
            label="Link to your seat"
            hint="Keep it to yourself: whoever has it plays as you."
            game={game}
            query={{ seat: place?.tokens[player] ?? undefined }}
          />
          {done}
        </Dialog>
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
