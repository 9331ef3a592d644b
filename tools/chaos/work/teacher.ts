import { isProblem, listRoutes, quizRoutes } from '@wordmill/contracts';
import { tableBook, type User } from './run';

const PUPILS = ['Otter', 'Heron', 'Vole'];
const MEANINGS = { oar: 'what you row with', mast: 'what holds the sail up', keel: 'the spine of a boat' };

/** A request that got no answer may still have been carried out, and is then refused when it is sent again. */
const unlessDone =
  (code: 'already-answered' | 'unknown-quiz' | 'unknown-list') =>
  (error: unknown): void => {
    if (!isProblem(error, code)) throw error;
  };

/** Keeps a word list, and takes three pupils through a quiz of it. Each answer is a double tap. */
export const teacher: User = async (run, { label, random }) => {
  const { caller, transcript } = run;
  const entries = Object.entries(MEANINGS).map(([lemma, definition]) => ({ lemma, definition }));
  const list = await caller.call(listRoutes.create, { body: { title: label, book: tableBook(run), entries } });
  const { quiz, host } = await caller.call(quizRoutes.create, {
    body: { listId: list.id, kinds: ['meaning'], seed: label },
  });
  const hosting = { params: { id: quiz.id }, bearer: host };
  const tokens: string[] = [];
  for (const name of PUPILS) {
    const headers = { 'idempotency-key': `${quiz.id} ${name}` };
    tokens.push((await caller.call(quizRoutes.join, { body: { code: quiz.code, name }, headers })).token);
  }

  for (let step = 0; step < 2 * quiz.questions; step++) {
    const { status, question } = await caller.call(quizRoutes.next, { ...hosting, query: { from: step } });
    if (status !== 'asking') continue;
    const taps = tokens.flatMap((bearer) => {
      const body = { question: question!.number, answer: question!.choices[random.below(entries.length)]! };
      return [1, 2].map(() =>
        caller.call(quizRoutes.answer, { ...hosting, bearer, body }).catch(unlessDone('already-answered')),
      );
    });
    await Promise.all(taps);
    await run.pause();
  }
  const { results } = await caller.call(quizRoutes.results, hosting);
  transcript.set(
    label,
    results.toSorted((a, b) => a.name.localeCompare(b.name)),
  );
  await caller.call(quizRoutes.remove, hosting).catch(unlessDone('unknown-quiz'));
  await caller.call(listRoutes.remove, { params: list }).catch(unlessDone('unknown-list'));
};
