import type { ReactNode } from 'react';
import type { Address } from '../browser/address';
import { Page } from '../ui';

/** Everything under `#/play` and `#/games`. */
export function GamesView({ address }: { readonly address: Address }): ReactNode {
  return <Page title={address.path[0] === 'play' ? 'Play' : 'My games'} />;
}
