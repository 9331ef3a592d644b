import {
  type AnswerOf,
  type GameKindName,
  type GameMove,
  type GameOutcome,
  gameRoutes,
  type GameView,
  type NewGame,
} from '@wordmill/contracts';
import { type Random, shuffled } from '@wordmill/kernel';
import { Follower } from './follower';
import { type Round, type Run, tableBook, type User } from './run';

const MOVES = 8;

const SET_UPS: Readonly<Record<GameKindName, NewGame>> = {
  shuffle: { kind: 'shuffle', players: [{ name: 'North' }, { open: true }] },
  scrabble: { kind: 'scrabble', players: [{ name: 'North' }, { bot: 'easy' }], options: { hints: true } },
  ladder: { kind: 'ladder', players: [{ name: 'North' }], options: { from: 'cold', to: 'warm' } },
};

/** Where the rules give hints, a player asks for one and then follows it. */
function nextMove(game: GameView, last: GameOutcome, random: Random): GameMove {
  if (game.kind === 'shuffle') {
    return random.below(5) === 0
      ? { type: 'reveal' }
      : { type: 'guess', word: shuffled(game.scramble, random).join('') };
  }
  if (game.kind === 'ladder') return game.hint === null ? { type: 'hint' } : { type: 'step', word: game.hint };
  if (!('hints' in last)) return { type: 'hint' };
  const best = last.hints?.[0];
  return best ? { type: 'play', at: best.at, word: best.word } : { type: 'pass' };
}

/** Makes the game, fills its open seat, and gives the token of each person. */
async function sitDown(run: Run, kind: GameKindName, label: string): Promise<{ id: string; tokens: string[] }> {
  const body = { ...SET_UPS[kind], books: [tableBook(run)], seed: `${run.name} ${label}` };
  const { game, seats } = await run.caller.call(gameRoutes.create, { body });
  const tokens: string[] = [];
  for (const { token, invite } of seats) {
    if (token) tokens.push(token);
    if (!invite) continue;
    const request = { params: game, headers: { 'idempotency-key': label }, body: { invite, name: 'South' } };
    tokens.push((await run.caller.call(gameRoutes.join, request)).token);
  }
  run.games.set(label, game.id);
  return { id: game.id, tokens };
}

async function play(
  run: Run,
  { label, random }: Round,
  id: string,
  tokens: string[],
  stream: Follower,
): Promise<number> {
  let version = tokens.length;
  let last: GameOutcome = {};
  for (let count = 1; ; count++) {
    const game = await stream.shown(
      "a person's turn",
      (now) => now.version >= version && (now.status === 'over' || now.turn < tokens.length),
    );
    if (game.status === 'over') return game.version;
    const body: GameMove = count > MOVES ? { type: 'resign' } : nextMove(game, last, random);
    const request = { params: { id }, bearer: tokens[game.turn], headers: { 'idempotency-key': `${count}` }, body };
    const began = performance.now();
    // Every third move is a double click: two requests at once, each through another gateway if there is one.
    const sendings = Array.from({ length: count % 3 === 0 ? 2 : 1 }, () => run.caller.call(gameRoutes.move, request));
    const answers: AnswerOf<typeof gameRoutes.move>[] = await Promise.all(sendings);
    run.moveMs.push(performance.now() - began);
    run.transcript.set(`${label}: move ${count}`, answers);
    version = answers[0]!.game.version;
    last = answers[0]!.outcome;
    await run.pause();
  }
}

/** Plays a short game a round, and learns whose turn it is from its event stream alone. */
export function player(kind: GameKindName): User {
  return async (run, round) => {
    const { id, tokens } = await sitDown(run, kind, round.label);
    const streams = tokens.map((token) => new Follower(run.caller, id, token));
    try {
      for (const stream of streams) await stream.shown('the game', () => true);
      await run.seated();
      const end = await play(run, round, id, tokens, streams[0]!);
      for (const [seat, stream] of streams.entries()) {
        await stream.shown('the end', ({ version }) => version >= end);
        const versions = stream.events.map(({ version }) => version);
        if (versions.some((version, place) => version !== place + 1)) {
          throw new Error(`A stream of ${round.label} showed the versions ${versions.join(', ')}.`);
        }
        run.transcript.set(`${round.label}: stream ${seat}`, stream.events);
      }
    } finally {
      for (const stream of streams) stream.close();
    }
  };
}
