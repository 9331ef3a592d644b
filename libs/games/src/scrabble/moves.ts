import { type ScrabbleMove, type ScrabbleOutcome, unwrap } from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import {
  challenge,
  challengeablePlay,
  type Game,
  makeMove,
  type Placement,
  seatThatWentOut,
  tryPlay,
  withBookBonus,
  withWrittenTiles,
  writeTiles,
  type WrittenPlay,
} from '@wordmill/scrabble';
import type { Adviser } from '@wordmill/scrabble-bots';
import type { Ruling } from '../table/game-kind';
import { houseListsOf, type ScrabbleState } from './state';
import { checkWords, earnsBookBonus, judgeWords, type Table } from './verdicts';

type Moved = Promise<Ruling<{ state: ScrabbleState; outcome: ScrabbleOutcome }>>;

const HINTS = 5;
const NO_SCORE: ScrabbleOutcome = { score: 0, words: [] };

const outcomeOf = ({ score, bookBonus, words }: Pick<Placement, 'score' | 'bookBonus' | 'words'>): ScrabbleOutcome => ({
  score,
  words: words.map(({ word }) => writeTiles(word)),
  ...(bookBonus !== undefined && { bookBonus }),
});

/**
 * What a play from a seat's rack would score now, or why it would be refused. Only under `void` are its words looked
 * up: under any other rule that is what a challenge is for, and the book's bonus would give the answer away.
 */
export async function previewPlay(
  { game: { board, racks, rules } }: ScrabbleState,
  seat: number,
  play: WrittenPlay,
  table: Table,
): Promise<Ruling<ScrabbleOutcome>> {
  const tried = tryPlay(board, racks[seat]!, play, rules);
  if (!tried.ok) return tried;
  if (rules.challenge !== 'void') return ok(outcomeOf(tried.value));
  const checked = await checkWords(tried.value.words, rules, table);
  if (!checked.ok) return checked;
  const earns = await earnsBookBonus(tried.value.words, rules, table);
  return ok(outcomeOf(earns ? withBookBonus(tried.value, rules) : tried.value));
}

async function takeTurn(
  state: ScrabbleState,
  move: Exclude<ScrabbleMove, { type: 'challenge' | 'hint' }>,
  table: Table,
): Moved {
  const { rules, history } = state.game;
  // Named by the scoresheet's length, so that asking for a hint does not change what a seeded game draws.
  const make = (isBooks: boolean): Ruling<Game> =>
    makeMove(state.game, move, table.random('bag', history.length), isBooks);
  const plain = make(false);
  if (!plain.ok) return plain;
  const entry = plain.value.history[history.length];
  if (entry?.type !== 'play') return ok({ state: { ...state, game: plain.value }, outcome: NO_SCORE });

  const checked = rules.challenge === 'void' ? await checkWords(entry.words, rules, table) : ok(null);
  if (!checked.ok) return checked;
  const earns = await earnsBookBonus(entry.words, rules, table);
  const game = earns ? unwrap(make(true)) : plain.value;
  return ok({ state: { ...state, game }, outcome: outcomeOf(earns ? withBookBonus(entry, rules) : entry) });
}

async function challengeLastPlay(state: ScrabbleState, table: Table): Moved {
  const { game } = state;
  const verdicts = await judgeWords(challengeablePlay(game)?.words ?? [], game.rules, table);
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
    outcome: { ...NO_SCORE, hints: withWrittenTiles(plays) },
  });
}

/** Makes the move of the seat on turn, with the books as its dictionary. */
export function applyMove(state: ScrabbleState, move: ScrabbleMove, table: Table, adviser: Adviser): Moved {
  if (move.type === 'challenge') return challengeLastPlay(state, table);
  return move.type === 'hint' ? takeHint(state, table, adviser) : takeTurn(state, move, table);
}
