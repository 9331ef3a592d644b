import type { ReactNode } from 'react';
import type { Address } from '../browser/address';
import { NeedsKey } from '../ui';
import { MyGamesView } from './my-games/my-games-view';
import { SetupView } from './setup/setup-view';
import { Entrance } from './table/entrance';

/** Everything under `#/play` and `#/games`. Only starting a game needs the API key. */
export function GamesView({ address }: { readonly address: Address }): ReactNode {
  const [section, id] = address.path;
  if (section === 'play') {
    return (
      <NeedsKey>
        <SetupView query={address.query} />
      </NeedsKey>
    );
  }
  return id === undefined ? <MyGamesView /> : <Entrance key={id} id={id} query={address.query} />;
}
