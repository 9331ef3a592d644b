import { type GameEvent, gameRoutes, type ShuffleGame } from '@wordmill/contracts';
import { Fragment, type ReactNode, useRef, useState } from 'react';
import { api } from '../../api/client';
import { type Query, useQuery } from '../../api/use-query';
import { plural } from '../../ui';
import { WordNotes } from '../parts/word-notes';
import { nameOf } from '../table/standing';

/** `word` is the one that was credited, and `drawn` the one that was scrambled. */
type Round = Readonly<{ version: number; seat: number; word: string; drawn: string; points: number }>;

function roundEndedBy({ version, seat = 0, outcome }: GameEvent): Round[] {
  if (!outcome || !('correct' in outcome) || outcome.word === undefined) return [];
  return [{ version, seat, word: outcome.answer ?? outcome.word, drawn: outcome.word, points: outcome.points }];
}

/** The rounds so far. They come from the game's history, since a quick rival may play several between two views. */
export function useRounds(game: ShuffleGame, bearer: string | undefined): Query<readonly Round[]> {
  const known = useRef<readonly Round[]>([]);
  const question = game.lastRound ? `rounds ${game.id} ${game.round} ${game.status}` : undefined;
  return useQuery(question, async (signal) => {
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
}

/** What became of the last round played here, which stays until the next, and of the latest since. */
export function newsOf(game: ShuffleGame, rounds: readonly Round[], seats: readonly number[]): string {
  const told = new Set([rounds.findLast(({ seat }) => seats.includes(seat)), rounds.at(-1)]);
  const sentence = ({ seat, word, drawn, points }: Round): string => {
    const name = nameOf(game, seat);
    if (points === 0) return seats.includes(seat) ? `The word was “${word}”.` : `${name} missed “${word}”.`;
    return `${name} found “${word}” for ${plural(points, 'point')}.${word === drawn ? '' : ` The book’s word was “${drawn}”.`}`;
  };
  return [...told].flatMap((round) => (round ? [sentence(round)] : [])).join(' ');
}

interface Props {
  readonly game: ShuffleGame;
  readonly rounds: readonly Round[];
  readonly bearer: string | undefined;
}

/** The words of the rounds, newest first. A tap on one shows its meaning and its sentence. */
export function Rounds({ game, rounds, bearer }: Props): ReactNode {
  const [open, setOpen] = useState<number>();
  if (rounds.length === 0) return null;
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
        {rounds.toReversed().map(({ version, seat, word, points }) => (
          <Fragment key={version}>
            <tr>
              <th scope="row">
                <button
                  type="button"
                  className="round-word"
                  aria-expanded={open === version}
                  onClick={() => setOpen(open === version ? undefined : version)}
                >
                  {word}
                </button>
              </th>
              <td>
                <bdi>{nameOf(game, seat)}</bdi>
              </td>
              <td className="number">{points}</td>
            </tr>
            {open === version && (
              <tr>
                <td colSpan={3} className="round-notes">
                  <WordNotes id={game.id} bearer={bearer} word={word} withMeaning />
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
