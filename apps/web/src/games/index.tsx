import type { ReactNode } from 'react';
import type { Address } from '../browser/address';
import { NeedsKey } from '../ui';
import { GameAnalysis, RecordAnalysis } from './analysis/analysis-view';
import { AllGamesView } from './my-games/all-games-view';
import { MyGamesView } from './my-games/my-games-view';
import { DailyView } from './setup/daily-view';
import { SetupView } from './setup/setup-view';
import { Entrance } from './table/entrance';

function PlayView({ address: { path, query } }: { readonly address: Address }): ReactNode {
  if (path[1] === 'daily') return <DailyView query={query} />;
  return path[1] === 'analysis' ? <RecordAnalysis query={query} /> : <SetupView query={query} />;
}

/** Everything under `#/play` and `#/games`. A game that has been started needs no API key. */
export function GamesView({ address }: { readonly address: Address }): ReactNode {
  const [section, id, tab] = address.path;
  if (section === 'play' || id === 'all') {
    return <NeedsKey>{section === 'play' ? <PlayView address={address} /> : <AllGamesView />}</NeedsKey>;
  }
  if (id === undefined) return <MyGamesView query={address.query} />;
  return tab === 'analysis' ? <GameAnalysis id={id} /> : <Entrance key={id} id={id} query={address.query} />;
}
