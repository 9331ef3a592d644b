import type { ScrabbleMove, ScrabbleOptions, ScrabbleOutcome } from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import {
  challenge,
  challengeablePlay,
  type Game,
  makeMove,
  type Placement,
  seatThatWentOut,
  tryPlay,
  type WrittenPlay,
} from '@wordmill/scrabble';
import type { Adviser } from '@wordmill/scrabble-bots';
import type { Context, Ruling } from '../table/game-kind';
import { houseListsOf, type ScrabbleState } from './state';
import { checkWords, judgeWords } from './verdicts';

type Table = Context<ScrabbleOptions>;
type Moved = Promise<Ruling<{ state: ScrabbleState; outcome: ScrabbleOutcome }>>;

const HINTS = 5;
const NO_SCORE: ScrabbleOutcome = { score: 0, words: [] };

/** Only under `void` are the words looked up: under any other rule, that is what a challenge is for. */
async function outcomeOf(
  { score, words }: Pick<Placement, 'score' | 'words'>,
  { rules }: Game,
  table: Table,
): Promise<Ruling<ScrabbleOutcome>> {
  const checked = rules.challenge === 'void' ? await checkWords(words, rules.tiles, table) : ok(null);
  return checked.ok ? ok({ score, words: words.map(({ word }) => word) }) : checked;
}

/** What a play from a seat's rack would score now, or why it would be refused. */
export async function previewPlay(
  { game }: ScrabbleState,
  seat: number,
  play: WrittenPlay,
  table: Table,
): Promise<Ruling<ScrabbleOutcome>> {
  const placement = tryPlay(game.board, game.racks[seat]!, play, game.rules);
  return placement.ok ? outcomeOf(placement.value, game, table) : placement;
}

async function takeTurn(
  state: ScrabbleState,
  move: Exclude<ScrabbleMove, { type: 'challenge' | 'hint' }>,
  table: Table,
): Moved {
  // Named by the scoresheet's length, so that asking for a hint does not change what a seeded game draws.
  const line = state.game.history.length;
  const made = makeMove(state.game, move, table.random('bag', line));
  if (!made.ok) return made;
  const entry = made.value.history[line];
  const outcome = entry?.type === 'play' ? await outcomeOf(entry, state.game, table) : ok(NO_SCORE);
  return outcome.ok ? ok({ state: { ...state, game: made.value }, outcome: outcome.value }) : outcome;
}

async function challengeLastPlay(state: ScrabbleState, table: Table): Moved {
  const { game } = state;
  const verdicts = await judgeWords(challengeablePlay(game)?.words ?? [], game.rules.tiles, table);
  const upheld = verdicts.some(({ valid }) => !valid);
  const settled = challenge(game, upheld);
  if (!settled.ok) return settled;
  return ok({
    state: { ...state, game: settled.value, verdicts: { ...state.verdicts, [game.history.length]: verdicts } },
    outcome: { ...NO_SCORE, challenge: { upheld, verdicts } },
  });
}

async function takeHint(state: ScrabbleState, { options }: Table, adviser: Adviser): Moved {
  const { rules, board, racks, turn } = state.game;
  if (!options.hints) return refuse('hints-off', 'This game was made without hints. The option is hints: true.');
  if (seatThatWentOut(state.game) !== undefined) {
    return refuse(
      'challenge-or-pass',
      'The last play went out, so there is no play to hint at. Challenge it, or pass.',
    );
  }
  const position = { rules, board, rack: racks[turn]! };
  const plays = await adviser({ topic: 'hints', position, limit: HINTS, house: houseListsOf(options) });
  return ok({
    state: { ...state, hintsTaken: state.hintsTaken.with(turn, state.hintsTaken[turn]! + 1) },
    outcome: { ...NO_SCORE, hints: plays.map(({ at, word, score }) => ({ at, word, score })) },
  });
}

/** Makes the move of the seat on turn, with the books as its dictionary. */
export function applyMove(state: ScrabbleState, move: ScrabbleMove, table: Table, adviser: Adviser): Moved {
  if (move.type === 'challenge') return challengeLastPlay(state, table);
  return move.type === 'hint' ? takeHint(state, table, adviser) : takeTurn(state, move, table);
}
