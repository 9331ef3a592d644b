import type { GameView } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useSharing } from '../../api/use-sharing';
import { hrefOf } from '../../browser/address';
import { CopyButton, Field, Notice, plural } from '../../ui';
import type { Place } from '../my-games/places';
import { QrCode } from '../parts/qr-code';

/** A longer link makes a code too fine for a camera to read from a screen. */
const QR_CHARACTERS = 1000;

/** A link into this Wordmill, to copy or to point a camera at. */
export function SharedLink({ label, hint, href }: Readonly<{ label: string; hint: string; href: string }>): ReactNode {
  const { urlOf, local } = useSharing();
  const url = urlOf(href);
  const elsewhere = ' It works on this computer only: for other devices, open Wordmill by its address on the network.';
  return (
    <div className="game-link">
      <div className="stack">
        <Field label={label} hint={local ? hint + elsewhere : hint}>
          <input readOnly value={url} onFocus={({ target }) => target.select()} />
        </Field>
        <div className="row">
          <CopyButton text={url}>Copy the link</CopyButton>
        </div>
      </div>
      {!local && url.length <= QR_CHARACTERS && <QrCode url={url} />}
    </div>
  );
}

/** The seats that are still open, with their invitations if this browser gave them out. */
export function Invitations({ game, place }: Readonly<{ game: GameView; place: Place | undefined }>): ReactNode {
  const open = game.players.flatMap((player, seat) => (player.open ? [{ seat, invite: place?.invites[seat] }] : []));
  const waiting = `Waiting for ${plural(open.length, 'more player')}`;
  if (!open.some(({ invite }) => invite)) return <Notice>{waiting}. The game begins when every seat is taken.</Notice>;
  return (
    <section className="card stack">
      <h2>{waiting}</h2>
      {open.map(({ seat, invite }) => (
        <SharedLink
          key={seat}
          label={`Invitation for player ${seat + 1}`}
          hint="Send it to one person, who needs only a nickname."
          href={hrefOf(['games', game.id], { invite: invite ?? undefined })}
        />
      ))}
    </section>
  );
}
