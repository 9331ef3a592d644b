import { QUESTION_KINDS, type QuestionKind, QUIZ_LIMITS, type QuizPlan, quizRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client';
import { useAction } from '../api/use-action';
import { BookPicker } from '../books/book-picker';
import { type Address, hrefOf, listOf } from '../browser/address';
import { changeQuery, navigate } from '../browser/router';
import { Button, Choice, ErrorNotice, Field, Form, Page, plural, Switch } from '../ui';
import { TASKS } from './question';
import { keepTicket } from './tickets';

const PACES = [
  ['together', 'All together'],
  ['own', 'Each at their own pace'],
] as const;

const TIMERS = [
  [0, 'None'],
  [20, '20 s'],
  [30, '30 s'],
  [60, '1 min'],
] as const;

/** The form for a quiz of `books`, of the words in `list`, or of the kept list `listId`. */
export function SetupView({ query }: Pick<Address, 'query'>): ReactNode {
  const { listId, title } = query;
  const [books, list] = [listOf(query['books']), listOf(query['list'])];
  const hasList = listId !== undefined || list.length > 0;
  const [questions, setQuestions] = useState('');
  const [kinds, setKinds] = useState<readonly QuestionKind[]>(QUESTION_KINDS);
  const [pace, setPace] = useState<QuizPlan['pace']>('together');
  const [seconds, setSeconds] = useState<number>(0);

  const create = useAction(async () => {
    const words = listId === undefined ? { books, list: hasList ? list : undefined } : { listId };
    const timer = pace === 'together' && seconds > 0 ? seconds : undefined;
    const body = {
      ...words,
      title,
      questions: Number(questions) || undefined,
      kinds: [...kinds],
      pace,
      seconds: timer,
    };
    const { quiz, host } = await api().call(quizRoutes.create, { body });
    keepTicket(quiz, { host });
    navigate(hrefOf(['quiz', quiz.id, 'host']));
  });

  const source = listId
    ? 'From your word list.'
    : hasList
      ? `From a list of ${plural(list.length, 'word')}.`
      : undefined;
  return (
    <Page
      title="A quiz for the class"
      lead={source ?? 'From the words worth teaching in the chapters that you choose.'}
      narrow
    >
      <Form className="stack" onSubmit={create.run}>
        {!hasList && (
          <BookPicker chapters except={['english']} value={books} onChange={(next) => changeQuery({ books: next })} />
        )}
        <Field label="Questions">
          <input
            type="number"
            min={1}
            max={QUIZ_LIMITS.questions}
            placeholder={hasList ? 'One for each word' : '10'}
            value={questions}
            onChange={({ target }) => setQuestions(target.value)}
          />
        </Field>
        <fieldset className="field">
          <legend>Kinds of question</legend>
          {QUESTION_KINDS.map((kind) => (
            <Switch
              key={kind}
              checked={kinds.includes(kind)}
              onChange={(on) => setKinds(on ? [...kinds, kind] : kinds.filter((other) => other !== kind))}
            >
              {TASKS[kind]}
            </Switch>
          ))}
        </fieldset>
        <Choice label="Pace" options={PACES} value={pace} onChange={setPace} />
        {pace === 'together' && <Choice label="Timer" options={TIMERS} value={seconds} onChange={setSeconds} />}
        <ErrorNotice error={create.error} />
        <Button
          type="submit"
          look="primary"
          busy={create.busy}
          disabled={kinds.length === 0 || (listId === undefined && books.length === 0)}
        >
          Open the room
        </Button>
      </Form>
    </Page>
  );
}
