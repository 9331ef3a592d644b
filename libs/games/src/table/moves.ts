import { GAME_LIMITS, type GameOutcome } from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import { type Cause, contextOf, type Game, type Referee, standingOf, type Transition } from './game';
import { type AnyMove, type GameKind, parse, type Ruling } from './game-kind';

const RESIGN = { type: 'resign' } as const;

function stillIn(game: Game, seat: number, kind: GameKind): Ruling<null> {
  if (standingOf(game, kind).over) return refuse('game-over', 'The game is over.');
  if (game.seats[seat]?.resigned) return refuse('game-over', 'You have resigned from this game.');
  return ok(null);
}

function resign(game: Game, seat: number, { kind, now }: Referee): Transition {
  const seats = game.seats.with(seat, { ...game.seats[seat]!, resigned: true });
  const calledOff = standingOf(game, kind).status === 'waiting';
  const state = calledOff ? game.state : kind.resign(game.state, seat, { options: game.options, seats });
  return {
    game: { ...game, seats, state, calledOff, version: game.version + 1, updatedAt: now },
    cause: { type: 'resigned', seat },
  };
}

/** Makes a seat's move, if it is that seat's to make and the rules allow it. Resigning is allowed at any time. */
export async function makeMove(
  game: Game,
  seat: number,
  input: AnyMove,
  referee: Referee,
): Promise<Ruling<Transition>> {
  const { kind, words, now } = referee;
  const playing = stillIn(game, seat, kind);
  if (!playing.ok) return playing;
  if (input.type === RESIGN.type) return ok(resign(game, seat, referee));

  const move = parse(kind.moveSchema, input, 'move');
  if (!move.ok) return move;
  const { status, turn } = standingOf(game, kind);
  if (status === 'waiting') return refuse('game-not-started', 'The game begins when every open seat is taken.');
  if (turn !== seat && !kind.outOfTurn?.includes(input.type)) {
    return refuse('not-your-turn', `It is the turn of ${game.seats[turn]!.name}.`);
  }
  if (game.moves >= GAME_LIMITS.moves) {
    return refuse('too-many-moves', `A game takes ${GAME_LIMITS.moves} moves at most. You can still resign.`);
  }

  const result = await kind.move(game.state, seat, move.value, contextOf(game, words));
  if (!result.ok) return result;
  const { state, outcome } = result.value;
  return ok({
    game: { ...game, state, moves: game.moves + 1, version: game.version + 1, updatedAt: now },
    cause: { type: 'moved', seat, move: move.value, outcome },
  });
}

/** The outcome that the mover is answered with. */
export function outcomeOf(cause: Cause): GameOutcome {
  return (cause.type === 'moved' ? cause.outcome : {}) as GameOutcome;
}

/** What a move would bring. It changes nothing, and need not wait for the player's turn. */
export async function dryRun(
  game: Game,
  seat: number,
  input: AnyMove,
  { kind, words }: Referee,
): Promise<Ruling<object>> {
  const playing = stillIn(game, seat, kind);
  if (!playing.ok) return playing;
  if (!kind.dryRun || input.type === RESIGN.type) {
    return refuse('no-dry-run', `A ${kind.name} game has no dry run of "${input.type}".`);
  }
  const move = parse(kind.moveSchema, input, 'move');
  return move.ok ? kind.dryRun(game.state, seat, move.value, contextOf(game, words)) : move;
}

/** Whether the game waits for a bot. */
export function isBotsTurn(game: Game, kind: GameKind): boolean {
  const { status, turn } = standingOf(game, kind);
  return status === 'playing' && game.seats[turn]?.bot !== undefined;
}

/**
 * The move of the bot whose turn it is. A bot never holds a game up: if the rules refuse its choice it makes the
 * kind's last resort, and failing that it resigns.
 */
export async function makeBotMove(game: Game, referee: Referee): Promise<Transition> {
  const { kind, words } = referee;
  const seat = standingOf(game, kind).turn;
  const bot = { seat, level: game.seats[seat]!.bot! };
  const choice = await kind.botMove(game.state, bot, contextOf(game, words));
  for (const move of [choice, kind.lastResort]) {
    const made = await makeMove(game, seat, move, referee);
    if (made.ok) return made.value;
  }
  return resign(game, seat, referee);
}
