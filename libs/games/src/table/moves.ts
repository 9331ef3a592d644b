import { GAME_LIMITS, type GameOutcome, type ReplyOf, scrabbleCalls } from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import { meaningOf } from '@wordmill/lexicon';
import { advance } from './clocks';
import { type Cause, contextOf, type Game, labelsOf, type Referee, standingOf, type Transition } from './game';
import { type AnyMove, type GameKind, parse, type Ruling, type Viewer } from './game-kind';

const RESIGN = { type: 'resign' } as const;

export const TOO_MANY_MOVES = refuse(
  'too-many-moves',
  `A game takes ${GAME_LIMITS.moves} moves at most. You can still resign.`,
);

function stillIn(game: Game, seat: number, kind: GameKind): Ruling<null> {
  if (standingOf(game, kind).over) return refuse('game-over', 'The game is over.');
  if (game.seats[seat]?.resigned) return refuse('game-over', 'You have resigned from this game.');
  return ok(null);
}

function resign(game: Game, seat: number, referee: Referee): Transition {
  const { kind } = referee;
  const seats = game.seats.with(seat, { ...game.seats[seat]!, resigned: true });
  const calledOff = standingOf(game, kind).status === 'waiting';
  const state = calledOff ? game.state : kind.resign(game.state, seat, { options: game.options, seats });
  return advance(game, { seats, state, calledOff }, { type: 'resigned', seat }, referee);
}

/** Makes a seat's move, if it is that seat's to make and the rules allow it. Resigning is allowed at any time. */
export async function makeMove(
  game: Game,
  seat: number,
  input: AnyMove,
  referee: Referee,
): Promise<Ruling<Transition>> {
  const { kind, words } = referee;
  const playing = stillIn(game, seat, kind);
  if (!playing.ok) return playing;
  if (input.type === RESIGN.type) return ok(resign(game, seat, referee));

  const move = parse(kind.moveSchema, input, 'move');
  if (!move.ok) return move;
  const { status, turn } = standingOf(game, kind);
  if (status === 'waiting') return refuse('game-not-started', 'The game begins when every open seat is taken.');
  if (turn !== seat && !kind.outOfTurn?.includes(input.type)) {
    return refuse('not-your-turn', `It is the turn of ${labelsOf(game.seats)[turn]!}.`);
  }
  if (game.moves >= GAME_LIMITS.moves) return TOO_MANY_MOVES;

  const result = await kind.move(game.state, seat, move.value, contextOf(game, words));
  if (!result.ok) return result;
  const { state, outcome } = result.value;
  const cause = { type: 'moved', seat, move: move.value, outcome } as const;
  return ok(advance(game, { state, moves: game.moves + 1 }, cause, referee));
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

/** The meaning of a word that has come up in a game, and the sentence of the books that holds it. */
export async function explainWord(
  game: Game,
  viewer: Viewer,
  typed: string,
  { kind, words }: Referee,
): Promise<Ruling<ReplyOf<typeof scrabbleCalls.quotation>>> {
  const shown = await kind.shownWord(game.state, viewer, typed, contextOf(game, words));
  if (!shown.ok) return shown;
  const { spellings, ...word } = shown.value;
  const found = await words.has(game.books, spellings);
  const spelling = spellings.find((_, index) => found[index]) ?? spellings[0];
  if (spelling === undefined) return ok({ ...word, evidence: null, meaning: null });
  const evidence = await words.quote(game.books, spelling);
  const book = game.books.find(({ name }) => name === evidence?.book) ?? game.books[0]!;
  const { lemma, senses } = meaningOf(spelling, await words.language(book));
  return ok({ ...word, evidence, meaning: senses.length > 0 ? { lemma, senses } : null });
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
