import { isProblem, quizRoutes, type QuizView } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client';
import { useAction } from '../api/use-action';
import { hrefOf } from '../browser/address';
import { navigate } from '../browser/router';
import { sendOnce } from '../games/table/use-mover';
import { Button, ErrorNotice, Field, Form, formatNumber, Loading, Notice, Page } from '../ui';
import { type ShownQuiz, useLiveQuiz } from './live-quiz';
import { Prompt, Solution } from './question';
import { keepTicket, type Ticket } from './tickets';

type Question = NonNullable<QuizView['question']>;

interface AnswerProps {
  readonly question: Question;
  readonly language: string | null;
  readonly send: (answer: string) => Promise<void>;
}

function AnswerForm({ question: { choices }, language, send }: AnswerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const action = useAction(send);
  return (
    <Form className="stack" onSubmit={() => typed.trim() !== '' && action.run(typed)}>
      {choices.length > 0 ? (
        <div className="quiz-choices" role="group" aria-label="Choices">
          {choices.map((choice) => (
            <button key={choice} type="button" aria-busy={action.busy} onClick={() => action.run(choice)}>
              <bdi>{choice}</bdi>
            </button>
          ))}
        </div>
      ) : (
        <>
          <Field label="Your answer">
            <input
              autoFocus
              autoCapitalize="none"
              autoComplete="off"
              autoCorrect="off"
              spellCheck={false}
              enterKeyHint="send"
              lang={language ?? undefined}
              maxLength={100}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Field>
          <Button type="submit" look="primary" busy={action.busy}>
            Answer
          </Button>
        </>
      )}
      {/* The next view says as much. */}
      {!isProblem(action.error, 'already-answered') && <ErrorNotice error={action.error} />}
    </Form>
  );
}

function Verdict({ you, question }: Readonly<{ you: NonNullable<QuizView['you']>; question: Question }>): ReactNode {
  if (you.correct) return <Notice tone="good">Right!</Notice>;
  return (
    <Notice>
      <p>
        {you.answer === null ? 'No answer this time.' : `Not “${you.answer}”.`} It is{' '}
        <strong dir="auto">{question.answer}</strong>.
      </p>
    </Notice>
  );
}

function Stage({
  quiz,
  bearer,
  accept,
}: Readonly<{ quiz: ShownQuiz; bearer: string; accept: (quiz: QuizView) => void }>): ReactNode {
  const { id, status, question, language, step } = quiz;
  const you = quiz.you!;
  const request = { params: { id }, bearer };
  const next = useAction(async () => accept(await api().call(quizRoutes.next, { ...request, query: { from: step } })));

  if (status === 'waiting') return <Notice tone="good">You are in. The first question will appear here.</Notice>;
  if (!question) {
    return (
      <Notice tone="good">
        That was the last. You had {you.right} of {quiz.questions} right.
      </Notice>
    );
  }
  const send = async (answer: string): Promise<void> =>
    accept(
      await sendOnce('', ({ signal }) =>
        api().call(quizRoutes.answer, { ...request, signal, body: { question: question.number, answer } }),
      ),
    );
  return (
    <>
      <Prompt quiz={quiz} question={question} />
      {status === 'asking' && you.answer === null && (
        <AnswerForm key={question.number} question={question} language={language} send={send} />
      )}
      {status === 'asking' && you.answer !== null && <Notice>You answered “{you.answer}”. Wait for the others.</Notice>}
      {status === 'showing' && <Verdict you={you} question={question} />}
      {status === 'showing' && <Solution question={question} language={language} />}
      {status === 'showing' && quiz.pace === 'own' && (
        <Button autoFocus look="primary" busy={next.busy} onClick={() => next.run()}>
          {question.number < quiz.questions ? 'Next question' : 'Finish'}
        </Button>
      )}
      <ErrorNotice error={next.error} />
    </>
  );
}

/** A pupil's phone. */
export function PupilView({ ticket, bearer }: Readonly<{ ticket: Ticket; bearer: string }>): ReactNode {
  const { quiz, trouble, accept } = useLiveQuiz(ticket.id, bearer);
  const isOut = isProblem(trouble, 'wrong-token', 'unknown-quiz');
  const leave = (): void => {
    keepTicket(ticket, { pupil: undefined });
    navigate(hrefOf(['quiz'], { code: isProblem(trouble, 'unknown-quiz') ? undefined : ticket.code }));
  };
  const lead = quiz?.you && !isOut && (
    <>
      <bdi>{quiz.you.name}</bdi> · {formatNumber(quiz.you.score)} points
    </>
  );
  return (
    <Page title={ticket.title} lead={lead} narrow>
      <div className="quiz-phone stack">
        {isProblem(trouble, 'wrong-token') ? (
          <Notice>The teacher has taken you out of this quiz.</Notice>
        ) : (
          <ErrorNotice error={trouble} />
        )}
        {!quiz && !trouble && <Loading />}
        {quiz && !isOut && <Stage quiz={quiz} bearer={bearer} accept={accept} />}
        {(isOut || quiz?.status === 'over') && <Button onClick={leave}>Join a quiz</Button>}
      </div>
    </Page>
  );
}
