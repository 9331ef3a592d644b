import { quizRoutes, type QuizView } from '@wordmill/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../api/client';
import { useAction } from '../api/use-action';
import { useSharing } from '../api/use-sharing';
import { hrefOf } from '../browser/address';
import { changeQuery, navigate } from '../browser/router';
import { QrCode } from '../games/parts/qr-code';
import { Button, Confirm, CopyButton, ErrorNotice, Loading, Notice, Page, Switch } from '../ui';
import { type ShownQuiz, useLiveQuiz } from './live-quiz';
import { Leaders, Prompt, Solution } from './question';
import { Results } from './results';
import { type Hosting, Roster } from './roster';
import { dropTicket, keepTicket } from './tickets';

const spaced = (code: string): string => code.replace(/.{5}(?=.)/g, '$& ');

function Invitation({ code }: { readonly code: string }): ReactNode {
  const { urlOf, local } = useSharing();
  const url = urlOf(hrefOf(['quiz'], { code }));
  return (
    <section className="card quiz-invitation">
      <div className="stack">
        <p>
          Open <strong>{urlOf(hrefOf(['quiz'])).replace(/^http:\/\//, '')}</strong> and type
        </p>
        <p className="quiz-code">{spaced(code)}</p>
        <div className="row">
          <CopyButton text={url}>Copy the link</CopyButton>
        </div>
        {local && (
          <Notice>
            This address works on this computer only. For phones, open Wordmill by its address on the network, or set
            WORDMILL_PUBLIC_URL.
          </Notice>
        )}
      </div>
      {!local && <QrCode url={url} />}
    </section>
  );
}

function nextLabel({ status, pace, question, questions }: QuizView): string {
  if (pace === 'own') return 'End the quiz';
  if (status === 'waiting') return 'Start';
  if (status === 'asking') return 'Show the answer';
  return question!.number < questions ? 'Next question' : 'See the results';
}

function Stage({ quiz }: { readonly quiz: ShownQuiz }): ReactNode {
  const { status, question, players, language } = quiz;
  if (status === 'waiting') return <Invitation code={quiz.code!} />;
  if (!question) return <Leaders players={players} />;
  return (
    <>
      <Prompt quiz={quiz} question={question} />
      {status === 'asking' ? (
        <ul className="quiz-choices bare">
          {question.choices.map((choice) => (
            <li key={choice}>
              <bdi>{choice}</bdi>
            </li>
          ))}
        </ul>
      ) : (
        <div className="quiz-shown">
          <div className="stack">
            <Solution question={question} language={language} />
            <p>{`${question.right} of ${players.length} were right.`}</p>
          </div>
          <Leaders players={players} />
        </div>
      )}
    </>
  );
}

function RoomControls({ quiz, bearer, accept }: Hosting): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const { urlOf } = useSharing();
  const request = { params: { id: quiz.id }, bearer };
  const close = useAction(async (closed: boolean) =>
    accept(await api().call(quizRoutes.close, { ...request, body: { closed } })),
  );
  const remove = useAction(async () => {
    await api().call(quizRoutes.remove, request);
    dropTicket(quiz.id);
    navigate(hrefOf(['quiz']), { replace: true });
  });
  return (
    <footer className="row quiz-controls">
      {quiz.status !== 'over' && (
        <Switch checked={quiz.closed} onChange={close.run}>
          Close the room
        </Switch>
      )}
      <CopyButton text={urlOf(hrefOf(['quiz', quiz.id, 'host'], { token: bearer }))}>
        Copy the teacher’s link
      </CopyButton>
      <Button look="quiet" onClick={() => setAsked(true)}>
        Delete the quiz
      </Button>
      <span className="hint">It is deleted by itself on {new Date(quiz.expiresAt).toLocaleDateString()}.</span>
      <ErrorNotice error={close.error} />
      {isAsked && (
        <Confirm
          title="Delete this quiz?"
          action="Delete the quiz"
          busy={remove.busy}
          onConfirm={remove.run}
          onClose={() => setAsked(false)}
        >
          <p>Its nicknames, answers and results go with it, for good.</p>
          <ErrorNotice error={remove.error} />
        </Confirm>
      )}
    </footer>
  );
}

/** The teacher's page, made for a projector. */
export function HostView({ id, bearer }: Readonly<{ id: string; bearer: string }>): ReactNode {
  const { quiz, trouble, accept } = useLiveQuiz(id, bearer);
  const next = useAction(async (from: number) =>
    accept(await api().call(quizRoutes.next, { params: { id }, bearer, query: { from } })),
  );

  // A teacher's link must not stay in the address bar, which the whole class can read.
  const { title, expiresAt } = quiz?.code === undefined ? {} : quiz;
  useEffect(() => {
    if (title === undefined || expiresAt === undefined) return;
    keepTicket({ id, title, expiresAt }, { host: bearer });
    changeQuery({ token: undefined });
  }, [id, title, expiresAt, bearer]);

  if (!quiz || trouble?.code === 'unknown-quiz') {
    return <Page title="Quiz">{trouble ? <ErrorNotice error={trouble} /> : <Loading />}</Page>;
  }
  const hosting = { quiz, bearer, accept };
  const isOver = quiz.status === 'over';
  const forLatecomers = quiz.question && !quiz.closed && `Code ${spaced(quiz.code!)}`;
  const button = !isOver && (
    <Button
      autoFocus
      look={quiz.pace === 'own' ? undefined : 'primary'}
      busy={next.busy}
      onClick={() => next.run(quiz.step)}
    >
      {nextLabel(quiz)}
    </Button>
  );
  return (
    <Page title={quiz.title} lead={forLatecomers} actions={button}>
      <ErrorNotice error={trouble ?? next.error} />
      <div className="quiz-screen stack">
        <Stage quiz={quiz} />
      </div>
      {!isOver && quiz.status !== 'showing' && <Roster {...hosting} />}
      {(isOver || quiz.pace === 'own') && (
        <Results key={quiz.players.reduce((sum, { done = 0 }) => sum + done, 0)} {...hosting} />
      )}
      <RoomControls {...hosting} />
    </Page>
  );
}
