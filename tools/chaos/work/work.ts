import { createHash } from 'node:crypto';
import { bookRoutes, gameRoutes, isProblem } from '@wordmill/contracts';
import { seededRandom } from '@wordmill/kernel';
import { asker } from './asker';
import type { Caller } from './caller';
import { deleteBook, librarian, settledBook } from './librarian';
import { player } from './player';
import { type Run, tableBook, type User } from './run';
import { scholar } from './scholar';
import { teacher } from './teacher';
import { WORDS } from './texts';

/** Users by name. They all work at once. */
export type Users = Readonly<Record<string, User>>;

export const EVERYDAY_USERS: Users = {
  'first librarian': librarian,
  'second librarian': librarian,
  shuffle: player('shuffle'),
  scrabble: player('scrabble'),
  ladder: player('ladder'),
  asker,
  scholar,
  teacher,
};

/** Uploads the book that games are played with. */
export async function layTable(run: Run): Promise<void> {
  await run.caller.call(bookRoutes.put, { params: { name: tableBook(run) }, body: WORDS.join('\n') });
  await settledBook(run.caller, tableBook(run));
}

/** Lets each user do round after round while `goesOn` says so, and gives how many each did. */
export async function work(
  run: Run,
  users: Users,
  goesOn: (user: string, roundsDone: number) => boolean,
): Promise<Map<string, number>> {
  const rounds = Object.entries(users).map(async ([user, doRound]) => {
    let done = 0;
    for (; goesOn(user, done); done++) {
      const label = `${user} ${done + 1}`;
      await doRound(run, { label, random: seededRandom(run.name, label) });
    }
    return [user, done] as const;
  });
  return new Map(await Promise.all(rounds));
}

async function bookNames(caller: Caller, prefix: string): Promise<string[]> {
  const names: string[] = [];
  for (let cursor: string | undefined; ;) {
    const { books, next } = await caller.call(bookRoutes.list, { query: { prefix, cursor } });
    names.push(...books.map(({ name }) => name));
    if (next === null) return names;
    cursor = next;
  }
}

/** Writes down what is stored in the end, down to the count of every word, and then deletes it. */
export async function takeStock({ name: runName, caller, transcript, games }: Run): Promise<void> {
  for (const [label, id] of games) {
    transcript.set(`${label}: history`, await caller.call(gameRoutes.history, { params: { id } }));
    await caller.call(gameRoutes.remove, { params: { id } }).catch((error: unknown) => {
      if (!isProblem(error, 'unknown-game')) throw error;
    });
  }
  for (const name of await bookNames(caller, `${runName} `)) {
    const { status, error, hash, stats } = await settledBook(caller, name);
    const list = stats && (await caller.call(bookRoutes.words, { params: { name }, query: { limit: 100_000 } }));
    const everyCount = list && createHash('sha256').update(JSON.stringify(list.words)).digest('hex');
    transcript.set(`book "${name}"`, { status, error, hash, stats, everyCount });
    await deleteBook(caller, name);
  }
}
