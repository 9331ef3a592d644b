import { cipherRoutes, dictionaryRoutes } from '@wordmill/contracts';
import { tableBook, type User } from './run';
import { anyWord } from './texts';

/** Looks a word up, often one that has become hot, and has it encoded. */
export const asker: User = async (run, { label, random }) => {
  const { caller, transcript } = run;
  const word = anyWord(random) + (random.below(2) === 0 ? '' : 'zq');
  const { valid } = await caller.call(dictionaryRoutes.lookUp, {
    params: { word },
    query: { books: [tableBook(run)] },
  });
  const { result } = await caller.call(cipherRoutes.encode, { body: { message: word, key: random.below(26) } });
  transcript.set(label, { word, valid, result });
  await run.pause();
};
