import { type GameEvent, gameRoutes, type GameView, isProblem, type Problem } from '@wordmill/contracts';
import { useCallback, useEffect, useState } from 'react';
import { api, asProblem } from '../../api/client';
import { bearerOf, followRematch, noteProgress, type Place, placeOf, seatInHand } from '../my-games/places';

const POLL_MS = 2000;
const POLL_HIDDEN_MS = 5000;
/** A stream can die without a sign, so even one that seems well is checked this often. */
const TRUST_STREAM_MS = 10_000;
const ANSWER_WITHIN_MS = 10_000;

interface Follower {
  /** An event may be an old one, told again. An answer is how the game stands now. */
  readonly onGame: (game: GameView, source: 'event' | 'answer') => void;
  readonly onTrouble: (problem: Problem) => void;
}

/** Whether asking again cannot help. */
export function isFinal(problem: Problem): boolean {
  return problem.status === 400 || isProblem(problem, 'unknown-game', 'wrong-token', 'unauthorized');
}

/**
 * Reports a game as it changes, until the function it returns is called. Events bring changes at once. Polling covers
 * for them where a proxy holds them back, the connection has died, or the tab is hidden: a browser has six connections
 * to a server, and hidden tabs must not use them up.
 */
function followGame(id: string, bearer: string | undefined, { onGame, onTrouble }: Follower): () => void {
  const request = { params: { id }, bearer };
  let stream: { readonly connection: AbortController; version?: number } | undefined;
  let poll: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hangUp(): void {
    stream?.connection.abort();
    stream = undefined;
  }

  function pollIn(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void ask(), delayMs);
  }

  async function listen(): Promise<void> {
    const own: NonNullable<typeof stream> = { connection: new AbortController() };
    stream = own;
    try {
      for await (const { data } of api().events(gameRoutes.events, { ...request, signal: own.connection.signal })) {
        const { game } = data as GameEvent;
        if (!game || stream !== own) continue;
        own.version = game.version;
        onGame(game, 'event');
        pollIn(TRUST_STREAM_MS);
      }
    } catch {
      // The next poll finds out what is wrong, and says so.
    }
    if (stream !== own) return;
    stream = undefined;
    pollIn(POLL_MS);
  }

  async function ask(): Promise<void> {
    poll?.abort();
    const own = new AbortController();
    poll = own;
    const deadline = setTimeout(() => own.abort(new Error('The server does not answer.')), ANSWER_WITHIN_MS);
    const answer = await api()
      .call(gameRoutes.get, { ...request, signal: own.signal })
      .catch(asProblem);
    clearTimeout(deadline);
    if (poll !== own) return;

    if (answer instanceof Error) {
      hangUp();
      onTrouble(answer);
      if (!isFinal(answer)) pollIn(POLL_MS);
      return;
    }
    onGame(answer, 'answer');
    if ((stream?.version ?? Infinity) < answer.version) hangUp();
    if (!stream && !document.hidden) void listen();
    const untrusted = document.hidden ? POLL_HIDDEN_MS : POLL_MS;
    pollIn(stream?.version === undefined ? untrusted : TRUST_STREAM_MS);
  }

  function startAfresh(): void {
    hangUp();
    void ask();
  }

  const listening = new AbortController();
  // `visibilitychange` bubbles up from the document.
  for (const event of ['visibilitychange', 'online', 'offline', 'pageshow']) {
    addEventListener(event, startAfresh, { signal: listening.signal });
  }
  startAfresh();

  return () => {
    listening.abort();
    clearTimeout(timer);
    hangUp();
    poll?.abort();
    poll = undefined;
  };
}

export interface LiveGame {
  readonly game: GameView | undefined;
  /** Why the game may be out of date. */
  readonly trouble: Problem | undefined;
  readonly bearer: string | undefined;
  /** Takes a view that came some other way, such as in the answer to a move. */
  readonly accept: (game: GameView) => void;
}

/** Answers overtake each other. Of two views of one version, that of the seat in hand is kept. */
function later(held: GameView | undefined, arrived: GameView, source: 'event' | 'answer'): GameView {
  if (!held || arrived.version > held.version) return arrived;
  const wanted = seatInHand(placeOf(held.id), held.turn);
  if (arrived.version < held.version || arrived.seat !== wanted) return held;
  // Clocks run, and stand still while the server is down, with no new version.
  const setsClocks = source === 'answer' && 'clocks' in arrived && Boolean(arrived.clocks);
  return held.seat !== wanted || setsClocks ? arrived : held;
}

/** A game, kept up to date. Where several players share the browser, it is seen as whoever is on turn sees it. */
export function useLiveGame(id: string, place: Place | undefined): LiveGame {
  const [game, setGame] = useState<GameView>();
  const [trouble, setTrouble] = useState<Problem>();
  const bearer = bearerOf(place, (game ?? place?.game)?.turn);

  const accept = useCallback((arrived: GameView, source: 'event' | 'answer' = 'answer') => {
    setGame((held) => later(held, arrived, source));
    setTrouble(undefined);
    noteProgress(arrived);
    // If this fails, the next view of the game tries again.
    followRematch(arrived).catch(() => undefined);
  }, []);

  useEffect(() => followGame(id, bearer, { onGame: accept, onTrouble: setTrouble }), [id, bearer, accept]);
  return { game, trouble, bearer, accept };
}
