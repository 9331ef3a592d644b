import {
  allTiles,
  BLANK,
  challengeablePlay,
  EMPTY,
  type Game,
  isBlank,
  type Move,
  seatsIn,
  seatThatWentOut,
  takeTiles,
  unseenTiles,
} from '@wordmill/scrabble';
import type { Generator } from '../generator/generator';
import { coordinateOf, type Run } from '../generator/grid';
import { generatorFor } from '../generator/list-plays';
import type { RackAndBoard } from '../generator/position';
import { Rack } from '../generator/rack';
import type { Lexicon } from '../graph/lexicon';

/** All that a bot is told: what a player in its seat can see or work out. */
export type Situation = RackAndBoard &
  Readonly<{
    /** The bag and the other racks together. */
    unseen: string;
    /** How many tiles the bag holds. */
    bag: number;
    opponents: number;
    /** The seat's score less the best of the others. */
    lead: number;
    /** How many turns in a row have scored nothing. */
    scoreless: number;
    /** The words of the play that may be challenged, or none. */
    challengeable: readonly string[];
    /** A player has gone out, so the only moves are to challenge and to pass. */
    wentOut: boolean;
  }>;

/** A game as one seat sees it. */
export function situationOf(game: Game, seat: number): Situation {
  const others = seatsIn(game).flatMap((other) => (other === seat ? [] : game.scores[other]!));
  return {
    rules: game.rules,
    board: game.board,
    rack: game.racks[seat]!,
    unseen: unseenTiles(game, seat),
    bag: game.bag.length,
    opponents: others.length,
    lead: game.scores[seat]! - Math.max(...others),
    scoreless: game.scoreless,
    challengeable: challengeablePlay(game)?.words.map(({ word }) => word) ?? [],
    wentOut: seatThatWentOut(game) !== undefined,
  };
}

/** What can be worked out from a position alone, if the other racks are as full as the tiles allow. */
export function situationAt(position: RackAndBoard, opponents = 1): Situation {
  const { rules, board, rack } = position;
  const played = [...board.join('').replaceAll(EMPTY, '')].map((tile) => (isBlank(tile) ? BLANK : tile));
  const unseen = takeTiles(allTiles(rules.tiles), played.join('') + rack).left;
  const bag = Math.max(0, unseen.length - opponents * rules.rackSize);
  return { ...position, unseen, bag, opponents, lead: 0, scoreless: 0, challengeable: [], wentOut: false };
}

/** A situation laid out for searching. */
export type Turn = Readonly<{ situation: Situation; lexicon: Lexicon; generator: Generator; rack: Rack }>;

/** Lays a situation out. It holds until the next is laid out, since turns share a generator. */
export function turnOf(lexicon: Lexicon, situation: Situation): Turn {
  const generator = generatorFor(lexicon, situation);
  return { situation, lexicon, generator, rack: new Rack(situation.rack, generator.grid.alphabet) };
}

/** The move that makes a play. */
export function playOf(run: Run): Move {
  return { type: 'play', at: coordinateOf(run), word: run.word };
}

/** Whether the bag is full enough for an exchange. */
export function mayExchange({ bag, rules }: Situation): boolean {
  return bag >= rules.rackSize;
}
