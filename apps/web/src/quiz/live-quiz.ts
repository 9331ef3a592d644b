import { type Problem, quizRoutes, type QuizView } from '@wordmill/contracts';
import { useCallback, useEffect, useState } from 'react';
import { api } from '../api/client';
import { follow } from '../api/follow';

/** A quiz as it was last heard of, with the moment at which its timer ends by this device's clock. */
export type ShownQuiz = QuizView & { readonly endsAt: number | null };

export interface LiveQuiz {
  readonly quiz: ShownQuiz | undefined;
  /** Why it may be out of date. */
  readonly trouble: Problem | undefined;
  /** Takes a view that came in the answer to a request. */
  readonly accept: (quiz: QuizView) => void;
}

/** Answers overtake each other, and neither a step nor an answer given is ever taken back. */
function isOlder(arrived: QuizView, held: QuizView): boolean {
  if (arrived.step !== held.step) return arrived.step < held.step;
  return typeof held.you?.answer === 'string' && arrived.you?.answer === null;
}

export function useLiveQuiz(id: string, bearer: string): LiveQuiz {
  const [quiz, setQuiz] = useState<ShownQuiz>();
  const [trouble, setTrouble] = useState<Problem>();

  const accept = useCallback((arrived: QuizView) => {
    const endsAt = arrived.msLeft === null ? null : performance.now() + arrived.msLeft;
    setQuiz((held) => (held && isOlder(arrived, held) ? held : { ...arrived, endsAt }));
    setTrouble(undefined);
  }, []);

  useEffect(() => {
    const request = { params: { id }, bearer };
    const versioned = (view: QuizView): QuizView & { version: number } => ({ ...view, version: view.step });
    return follow<ReturnType<typeof versioned>>({
      get: (signal) =>
        api()
          .call(quizRoutes.get, { ...request, signal })
          .then(versioned),
      events: (signal) => api().events(quizRoutes.events, { ...request, signal }),
      viewOf: (data) => versioned(data as QuizView),
      onView: accept,
      onTrouble: setTrouble,
    });
  }, [id, bearer, accept]);
  return { quiz, trouble, accept };
}
