import { QUIZ_LIMITS, quizRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { api } from '../api/client';
import { useAction } from '../api/use-action';
import { hrefOf } from '../browser/address';
import { remembered, useRemembered } from '../browser/remembered';
import { navigate } from '../browser/router';
import { newKey, sendOnce } from '../games/table/use-mover';
import { Button, ErrorNotice, Field, Form, Page } from '../ui';
import { keepTicket, type Ticket, tickets } from './tickets';

/** The key of a join that has had no answer. Sent again after a reload, it gives the same player. */
const unanswered = remembered('quiz-join.1', z.string(), '');

async function join(code: string, name: string): Promise<void> {
  if (unanswered.get() === '') unanswered.set(newKey());
  const { quiz, token } = await sendOnce(unanswered.get(), (attempt) =>
    api().call(quizRoutes.join, { body: { code, name }, ...attempt }),
  );
  keepTicket(quiz, { pupil: token, code });
  unanswered.set('');
  navigate(hrefOf(['quiz', quiz.id]), { replace: true });
}

function Held({ heading, held, role }: Readonly<{ heading: string; held: Ticket[]; role: string[] }>): ReactNode {
  if (held.length === 0) return null;
  return (
    <section className="stack">
      <h2>{heading}</h2>
      <ul>
        {held.map(({ id, title }) => (
          <li key={id}>
            <a href={hrefOf(['quiz', id, ...role])} dir="auto">
              {title}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Where a code or a QR code leads, and the way back into this browser's quizzes. */
export function JoinView({ code: given = '' }: { readonly code?: string | undefined }): ReactNode {
  const [code, setCode] = useState(given);
  const [name, setName] = useState('');
  const action = useAction(join);
  const held = useRemembered(tickets);
  return (
    <Page title="Join a quiz" narrow>
      <Held heading="Go on with" held={held.filter(({ pupil }) => pupil)} role={[]} />
      <Form className="card stack" onSubmit={() => action.run(code, name)}>
        <Field label="Code" hint="It is on the teacher's screen.">
          <input
            required
            autoFocus={given === ''}
            className="quiz-code-field"
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            maxLength={40}
            value={code}
            onChange={({ target }) => setCode(target.value)}
          />
        </Field>
        <Field label="Nickname" hint="The class will see it.">
          <input
            required
            autoFocus={given !== ''}
            autoComplete="off"
            maxLength={QUIZ_LIMITS.nickname}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <ErrorNotice error={action.error} />
        <Button type="submit" look="primary" busy={action.busy}>
          Join
        </Button>
      </Form>
      <Held heading="Quizzes that you run" held={held.filter(({ host }) => host)} role={['host']} />
      <p>
        Teaching? <a href={hrefOf(['quiz', 'new'])}>Set up a quiz</a> from any book.
      </p>
    </Page>
  );
}
