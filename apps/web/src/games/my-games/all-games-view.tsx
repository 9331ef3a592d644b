import { gameRoutes, type GameSummary } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { usePages } from '../../api/use-query';
import { Choice, Confirm, Empty, ErrorNotice, Loaded, MoreButton, Page } from '../../ui';
import { GameLine } from './my-games-view';

const STATUSES = [
  ['playing', 'Under way'],
  ['waiting', 'Waiting'],
  ['over', 'Finished'],
] as const;

/** For the host: every game on the server, to watch or to delete. */
export function AllGamesView(): ReactNode {
  const [status, setStatus] = useState<GameSummary['status']>('playing');
  const [doomed, setDoomed] = useState<string>();
  const list = usePages(gameRoutes.list, { query: { status } });
  const remove = useAction(async (id: string) => {
    await api().call(gameRoutes.remove, { params: { id } });
    setDoomed(undefined);
    list.reload();
  });
  return (
    <Page title="All games on this server" narrow>
      <Choice label="Show" hideLabel options={STATUSES} value={status} onChange={setStatus} />
      <Loaded query={list}>
        {(pages) => {
          const games = pages.flatMap((page) => page.games).toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt));
          if (games.length === 0 && !list.more) return <Empty title="There are none" />;
          return (
            <ul className="bare">
              {games.map((game) => (
                <GameLine key={game.id} game={game} seats={[]} action="Delete" onRemove={() => setDoomed(game.id)} />
              ))}
            </ul>
          );
        }}
      </Loaded>
      <MoreButton more={list.more} />
      {doomed && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          busy={remove.busy}
          onClose={() => setDoomed(undefined)}
          onConfirm={() => remove.run(doomed)}
        >
          <p>It goes for all its players, and cannot be brought back.</p>
          <ErrorNotice error={remove.error} />
        </Confirm>
      )}
    </Page>
  );
}
