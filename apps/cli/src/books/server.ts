import { setTimeout as sleep } from 'node:timers/promises';
import { type Book, isProblem, Problem, Unreachable, WordmillClient } from '@wordmill/contracts';
import { CommandError } from '../terminal/exit';

export type ServerFlags = Readonly<{ server: string; json?: boolean }>;

const RATE_LIMIT_PAUSE_MS = 2000;

function adviceFor(error: unknown): string | undefined {
  if (!(error instanceof Problem)) return undefined;
  if (error.status === 401) return "Put the server's key in WORDMILL_API_KEY.";
  if (error instanceof Unreachable) return 'Start it with "wordmill serve", or name another with --server.';
  return undefined;
}

/** Runs a command against the server of its flags. A failure to get in is told with what to do about it. */
export async function withServer(
  { server }: ServerFlags,
  use: (client: WordmillClient) => Promise<void>,
): Promise<void> {
  const url = /^https?:\/\//i.test(server) ? server : `http://${server}`;
  try {
    await use(new WordmillClient(url, process.env.WORDMILL_API_KEY?.trim()));
  } catch (error) {
    const advice = adviceFor(error);
    throw advice === undefined ? error : new CommandError(`${(error as Problem).detail} ${advice}`);
  }
}

/** Repeats a request for as long as the server says that they come too fast. */
export async function atItsPace<T>(request: () => Promise<T>): Promise<T> {
  for (; ; await sleep(RATE_LIMIT_PAUSE_MS)) {
    try {
      return await request();
    } catch (error) {
      if (!isProblem(error, 'rate-limited')) throw error;
    }
  }
}

/** Whether a failure is about one book, so that the command can go on with the next. */
export function isAboutTheBook(error: unknown): error is Problem {
  return error instanceof Problem && error.status < 500 && ![401, 403].includes(error.status);
}

/** A book's status, with how far its analysis has come. */
export function statusOf({ status, progress }: Book): string {
  return status === 'analysing' ? `analysing ${Math.floor((100 * progress.done) / progress.total)}%` : status;
}
