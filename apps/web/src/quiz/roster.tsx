import { QUIZ_LIMITS, quizRoutes, type QuizView } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client';
import { useAction } from '../api/use-action';
import { Button, Dialog, ErrorNotice, Field, Form, Icon, plural } from '../ui';

/** What each part of the host's page needs. */
export interface Hosting {
  readonly quiz: QuizView;
  readonly bearer: string;
  readonly accept: (quiz: QuizView) => void;
}

type Player = QuizView['players'][number];

function PlayerDialog({
  quiz,
  bearer,
  accept,
  player,
  onClose,
}: Hosting & Readonly<{ player: Player; onClose: () => void }>): ReactNode {
  const [name, setName] = useState(player.name);
  const request = { params: { id: quiz.id, player: player.id! }, bearer };
  const change = useAction(async (removes: boolean) => {
    const client = api();
    accept(
      await (removes
        ? client.call(quizRoutes.dismiss, request)
        : client.call(quizRoutes.rename, { ...request, body: { name } })),
    );
    onClose();
  });
  return (
    <Dialog title={<bdi>{player.name}</bdi>} onClose={onClose}>
      <Form className="stack" onSubmit={() => change.run(false)}>
        <Field label="Nickname" hint="Removing a player deletes their answers. Close the room to keep them out.">
          <input
            required
            maxLength={QUIZ_LIMITS.nickname}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <ErrorNotice error={change.error} />
        <div className="row end">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="danger" onClick={() => change.run(true)}>
            Remove
          </Button>
          <Button type="submit" look="primary" busy={change.busy}>
            Rename
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

/** Who is here and who has answered, in the order that they joined. Each name opens that player's dialog. */
export function Roster(hosting: Hosting): ReactNode {
  const { players, status, pace, questions } = hosting.quiz;
  const [chosen, setChosen] = useState<Player>();
  const isAsking = status === 'asking';
  const answered = players.filter((player) => player.answered).length;
  return (
    <section className="stack">
      <h2 aria-live="polite">
        {isAsking ? `${answered} of ${players.length} have answered` : plural(players.length, 'player')}
      </h2>
      <ul className="quiz-roster bare">
        {players.map((player) => (
          <li key={player.id}>
            <button type="button" data-answered={isAsking && player.answered} onClick={() => setChosen(player)}>
              {isAsking && player.answered && <Icon name="check" />}
              <bdi>{player.name}</bdi>
              {isAsking && player.answered && <span className="unseen"> has answered</span>}
              {pace === 'own' && <span className="hint">{`${player.done}/${questions}`}</span>}
            </button>
          </li>
        ))}
      </ul>
      {chosen && <PlayerDialog {...hosting} player={chosen} onClose={() => setChosen(undefined)} />}
    </section>
  );
}
