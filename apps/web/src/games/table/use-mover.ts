import { type GameMove, type GameOutcome, gameRoutes, type GameView, Problem } from '@wordmill/contracts';
import { useRef, useState } from 'react';
import { api, asProblem } from '../../api/client';
import { useAction } from '../../api/use-action';
import { inPlayersWords } from './wording';

const TRIES = 3;
const PAUSE_MS = 1000;
const ANSWER_WITHIN_MS = 20_000;

interface Attempt {
  readonly headers: Readonly<Record<string, string>>;
  readonly signal: AbortSignal;
}

/** `crypto.randomUUID` is missing over plain http. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Sends a request again if its answer is lost. The idempotency key makes it count once, however often it arrives. */
export async function sendOnce<T>(key: string, send: (attempt: Attempt) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await send({ headers: { 'idempotency-key': key }, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    } catch (error) {
      if (tries === TRIES || asProblem(error).status !== 503) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}

/** Makes moves for one seat. */
export interface Mover {
  readonly send: (move: GameMove, onMade?: (outcome: GameOutcome) => void) => void;
  /** The move that is on its way. */
  readonly sending: GameMove['type'] | undefined;
  /** The move that has just failed. It is dropped when the game moves on, since the move may have landed after all. */
  readonly failed: Readonly<{ move: GameMove; problem: Problem }> | undefined;
}

/** The line stays up after the server is back, so it says what to do rather than what is away. */
function explain(problem: Problem): Problem {
  if (problem.code !== 'service-unavailable') return inPlayersWords(problem);
  return new Problem('service-unavailable', 'Your move got no answer. Try it again.');
}

export function useMover(game: GameView, bearer: string | undefined, accept: (game: GameView) => void): Mover {
  const [last, setLast] = useState<{ move: GameMove; version: number }>();
  // Pressing again after a lost answer is the same move, and must have the same key.
  const keys = useRef(new Map<string, string>());

  const action = useAction(async (move: GameMove, onMade?: (outcome: GameOutcome) => void) => {
    const intent = JSON.stringify([game.version, game.seat, move]);
    const key = keys.current.get(intent) ?? newKey();
    keys.current.set(intent, key);
    setLast({ move, version: game.version });
    const reply = await sendOnce(key, (attempt) =>
      api().call(gameRoutes.move, { params: { id: game.id }, body: move, bearer, ...attempt }),
    );
    keys.current.clear();
    accept(reply.game);
    onMade?.(reply.outcome);
  });

  return {
    send: action.run,
    sending: action.busy ? last?.move.type : undefined,
    failed:
      action.error && last?.version === game.version ? { move: last.move, problem: explain(action.error) } : undefined,
  };
}
