import type { GameBase, ScrabbleEntry, ScrabbleGame, ScrabbleOptions } from '@wordmill/contracts';
import {
  challengeablePlay,
  type Entry,
  type Game,
  seatsIn,
  seatThatWentOut,
  unseenTiles,
  wasWithdrawn,
  withWrittenTiles,
} from '@wordmill/scrabble';
import type { Setting, Viewer } from '../table/game-kind';
import { houseListsOf, type ScrabbleState } from './state';

/** The fields that Book Scrabble adds to every game's. */
export type ScrabbleView = Omit<ScrabbleGame, keyof GameBase | 'clocks'>;

function entryView(entry: Entry, index: number, { game, verdicts }: ScrabbleState, viewer: Viewer): ScrabbleEntry {
  const line = { seat: entry.seat, score: entry.score, total: entry.total };
  switch (entry.type) {
    case 'play': {
      const { type, at, word, bonus, bookBonus } = entry;
      const earned = { bonus, ...(bookBonus !== undefined && { bookBonus }) };
      const withdrawn = wasWithdrawn(game.history, index);
      return { type, ...line, at, word, placed: [...entry.tiles], words: [...entry.words], ...earned, withdrawn };
    }
    case 'exchange':
      return {
        type: entry.type,
        ...line,
        count: entry.tiles.length,
        ...(viewer === entry.seat && { tiles: entry.tiles }),
      };
    case 'challenge':
      return { type: entry.type, ...line, upheld: entry.upheld, verdicts: verdicts[index] ?? [] };
    case 'rack-bonus':
    case 'rack-penalty':
      return { type: entry.type, ...line, tiles: entry.tiles };
    default:
      return { type: entry.type, ...line };
  }
}

function actionsOf(game: Game, viewer: Viewer, { options, seats }: Setting<ScrabbleOptions>): ScrabbleView['actions'] {
  const waiting = seats.some(({ open }) => open);
  // Without a line on the scoresheet, a resignation has called the game off.
  const isOut = seats.some(({ resigned }, seat) => resigned && (seat === viewer || seatsIn(game).includes(seat)));
  if (viewer === null || game.ending || isOut) return [];
  if (viewer !== game.turn || waiting) return ['resign'];
  if (seatThatWentOut(game) !== undefined) return ['pass', 'challenge', 'resign'];
  const open = {
    play: true,
    exchange: game.bag.length >= game.rules.rackSize,
    pass: true,
    challenge: challengeablePlay(game) !== undefined,
    hint: options.hints,
    resign: true,
  };
  return (Object.keys(open) as (keyof typeof open)[]).filter((action) => open[action]);
}

function countsOf(tiles: string): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const tile of tiles) counts[tile] = (counts[tile] ?? 0) + 1;
  return counts;
}

/** The game as a seat or a spectator may see it: no rack but the viewer's own, and of the bag only its size. */
export function scrabbleView(state: ScrabbleState, viewer: Viewer, setting: Setting<ScrabbleOptions>): ScrabbleView {
  const { game } = state;
  const { clock, daysPerMove, words = 'all' } = setting.options;
  const view: ScrabbleView = {
    board: [...game.board],
    ...(viewer !== null && { rack: game.racks[viewer]! }),
    bag: game.bag.length,
    rackSizes: game.racks.map((rack) => rack.length),
    unseen: countsOf(unseenTiles(game, viewer)),
    rules: { ...game.rules, layout: [...game.rules.layout] },
    house: houseListsOf(setting.options),
    hintsTaken: setting.options.hints ? [...state.hintsTaken] : null,
    scorelessTurns: game.scoreless,
    challengeable: challengeablePlay(game)?.words.map(({ word }) => word) ?? [],
    actions: actionsOf(game, viewer, setting),
    history: game.history.map((entry, index) => entryView(entry, index, state, viewer)),
    ending: game.ending?.reason ?? null,
    words,
    timeControl: clock ?? (daysPerMove === undefined ? null : { daysPerMove }),
  };
  return game.rules.language ? withWrittenTiles(view) : view;
}
