import type { QuestionKind, QuizView } from '@wordmill/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { formatNumber } from '../ui';
import type { ShownQuiz } from './live-quiz';

type Question = NonNullable<QuizView['question']>;

export const TASKS: Readonly<Record<QuestionKind, string>> = {
  unscramble: 'Unscramble the word',
  gap: 'Fill the gap',
  meaning: 'Pick the meaning',
};

const TICK_MS = 250;
const MOST_LEADERS = 5;

function Timer({ endsAt, seconds }: Readonly<{ endsAt: number; seconds: number }>): ReactNode {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const ticker = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(ticker);
  }, []);
  const left = Math.min(seconds, Math.max(0, (endsAt - now) / 1000));
  return (
    <div className="quiz-timer" role="timer" aria-label="Seconds left">
      <progress aria-hidden max={seconds} value={left} />
      <strong>{Math.ceil(left)}</strong>
    </div>
  );
}

/** What is asked, the same on the projector and on each phone. */
export function Prompt({ quiz, question }: Readonly<{ quiz: ShownQuiz; question: Question }>): ReactNode {
  const { kind, prompt, hint, number } = question;
  const isAsking = quiz.status === 'asking';
  // The solution below has the same sentence, filled in.
  const isRepeated = !isAsking && kind === 'gap';
  return (
    <div className="stack">
      <h2 className="eyebrow" aria-live="polite">
        Question {number} of {quiz.questions} · {TASKS[kind]}
      </h2>
      {quiz.endsAt !== null && <Timer endsAt={quiz.endsAt} seconds={quiz.seconds!} />}
      {!isRepeated && (
        <p className="quiz-prompt" data-kind={kind} dir="auto" lang={quiz.language ?? undefined}>
          {prompt}
        </p>
      )}
      {isAsking && hint && (
        <p className="quiz-hint" dir="auto">
          {hint}
        </p>
      )}
    </div>
  );
}

/** The word, its meaning, and the book's sentence with the word marked. */
export function Solution({ question, language }: Readonly<{ question: Question; language: string | null }>): ReactNode {
  const { word, definition, sentence } = question;
  return (
    <div className="card stack quiz-solution">
      <p dir="auto">
        <strong lang={language ?? undefined}>{word}</strong>
        {definition && `: ${definition}`}
      </p>
      {sentence && (
        <blockquote dir="auto" lang={language ?? undefined}>
          {sentence.before}
          <mark>{sentence.written}</mark>
          {sentence.after}
        </blockquote>
      )}
    </div>
  );
}

/** The best few. Nobody is named from the lower half, or with no points, so the last places cannot be worked out. */
export function Leaders({ players }: Pick<QuizView, 'players'>): ReactNode {
  const ranked = players.toSorted((a, b) => b.score - a.score);
  const leaders = ranked
    .slice(0, Math.min(MOST_LEADERS, Math.max(1, ranked.length >> 1)))
    .filter(({ score }) => score > 0);
  if (leaders.length === 0) return null;
  return (
    <ol className="quiz-leaders bare" aria-label="Leaders">
      {leaders.map(({ name, score }) => (
        <li key={name}>
          <span>{1 + ranked.findIndex((other) => other.score === score)}</span>
          <bdi>{name}</bdi>
          <strong>{formatNumber(score)}</strong>
        </li>
      ))}
    </ol>
  );
}
