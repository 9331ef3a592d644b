import { type QuizResults, quizRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { download } from '../api/download';
import { useAction } from '../api/use-action';
import { useAnswer } from '../api/use-query';
import { hrefOf } from '../browser/address';
import { Button, ErrorNotice, formatNumber, Loaded, Notice } from '../ui';
import type { Hosting } from './roster';

function ByWord({ words }: Pick<QuizResults, 'words'>): ReactNode {
  return (
    <table className="table">
      <caption className="unseen">Results by word, the most missed first</caption>
      <thead>
        <tr>
          <th>Word</th>
          <th className="number">Right</th>
          <th className="number">Wrong</th>
          <th className="number">No answer</th>
        </tr>
      </thead>
      <tbody>
        {words
          .toSorted((a, b) => b.wrong + b.unanswered - a.wrong - a.unanswered)
          .map(({ question, word, right, wrong, unanswered }) => (
            <tr key={question}>
              <th scope="row" dir="auto">
                {word}
              </th>
              <td className="number">{right}</td>
              <td className="number">{wrong}</td>
              <td className="number">{unanswered}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** Folded away, since this page may be on the projector. */
function ByPupil({ results }: Pick<QuizResults, 'results'>): ReactNode {
  return (
    <details>
      <summary>By pupil (not for the projector)</summary>
      <table className="table">
        <thead>
          <tr>
            <th>Pupil</th>
            <th className="number">Points</th>
            <th className="number">Right</th>
            <th>Got wrong</th>
          </tr>
        </thead>
        <tbody>
          {results.map(({ name, score, answers }) => (
            <tr key={name}>
              <th scope="row" dir="auto">
                {name}
              </th>
              <td className="number">{formatNumber(score)}</td>
              <td className="number">{answers.filter(({ correct }) => correct).length}</td>
              <td dir="auto">{answers.flatMap(({ correct, word }) => (correct ? [] : word)).join(', ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function sheetHref({ book: source, missed }: QuizResults): string {
  const [book = '', chapters] = source.split('/');
  return hrefOf(['books', book, 'puzzles'], { chapters, list: missed.map(({ lemma }) => lemma) });
}

/** What the class missed, and the teacher's ways on from there. */
export function Results({ quiz, bearer }: Hosting): ReactNode {
  const request = { params: { id: quiz.id }, bearer };
  const results = useAnswer(quizRoutes.results, request);
  const save = useAction(() =>
    download(quizRoutes.results, { ...request, query: { format: 'csv' } }, `${quiz.title} results.csv`),
  );
  return (
    <section className="stack quiz-results">
      <h2>Results</h2>
      <Loaded query={results}>
        {(found) => (
          <>
            <Notice tone={found.missed.length === 0 ? 'good' : undefined}>
              {found.missed.length === 0
                ? 'No word was missed by a third of the class.'
                : `Missed by a third of the class or more: ${found.missed.map(({ lemma }) => lemma).join(', ')}.`}
            </Notice>
            <div className="row">
              {found.missed.length > 0 && (
                <a className="button primary" href={sheetHref(found)}>
                  Make a sheet of the missed words
                </a>
              )}
              <Button busy={save.busy} onClick={() => save.run()}>
                Save the results
              </Button>
            </div>
            <ErrorNotice error={save.error} />
            <ByWord words={found.words} />
            <ByPupil results={found.results} />
          </>
        )}
      </Loaded>
    </section>
  );
}
