import { type GameEvent, gameRoutes, type ShuffleGame } from '@wordmill/contracts';
import { type ReactNode, useRef } from 'react';
import { api } from '../../api/client';
import { useQuery } from '../../api/use-query';
import { ErrorNotice } from '../../ui';

type Round = Readonly<{ version: number; seat: number; word: string; points: number }>;

function roundEndedBy({ version, seat = 0, outcome }: GameEvent): Round[] {
  if (!outcome || !('correct' in outcome) || outcome.word === undefined) return [];
  return [{ version, seat, word: outcome.word, points: outcome.points }];
}

/** The words of the rounds so far, newest first. A quick rival may play several while one looks away. */
export function Rounds({ game, bearer }: Readonly<{ game: ShuffleGame; bearer: string | undefined }>): ReactNode {
  const known = useRef<readonly Round[]>([]);
  const question = game.lastRound ? `rounds ${game.id} ${game.round} ${game.status}` : undefined;
  const {
    data = [],
    error,
    reload,
  } = useQuery(question, async (signal) => {
    let rounds = known.current;
    for (let cursor: number | undefined = rounds.at(-1)?.version ?? 0; cursor !== undefined;) {
      const page: { events: GameEvent[]; next: string | null } = await api().call(gameRoutes.history, {
        params: { id: game.id },
        query: { cursor },
        bearer,
        signal,
      });
      rounds = [...rounds, ...page.events.flatMap(roundEndedBy)];
      cursor = page.next === null ? undefined : Number(page.next);
    }
    known.current = rounds;
    return rounds;
  });

  if (data.length === 0) return <ErrorNotice error={error} retry={reload} />;
  return (
    <table className="table rounds" aria-label="Rounds">
      <thead>
        <tr>
          <th scope="col">Word</th>
          <th scope="col">Player</th>
          <th scope="col" className="number">
            Points
          </th>
        </tr>
      </thead>
      <tbody>
        {data.toReversed().map(({ version, seat, word, points }) => (
          <tr key={version}>
            <th scope="row">{word}</th>
            <td>
              <bdi>{game.players[seat]!.name}</bdi>
            </td>
            <td className="number">{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
