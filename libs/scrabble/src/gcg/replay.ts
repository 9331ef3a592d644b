import { err, ok, type Result } from '@wordmill/kernel';
import { type Board, emptyBoard, type PlacedTile, withoutTiles, withTiles } from '../board/board';
import { place, placeAnywhere, type Placement } from '../board/placement';
import type { Rules } from '../rules';
import { writeTiles } from '../tiles/faces';
import type { TileLanguage } from '../tiles/languages';
import { BLANK, typedTiles } from '../tiles/letters';
import { valueOf } from '../tiles/tile-set';
import type { GcgAction } from './event';
import { faultAt, type GcgFault, type GcgPlayer, type GcgRecord, parseGcg } from './record';

/** A `>` line with its `score` worked out afresh, beside the one `recorded`. A play has `at`, `word` and `placed`. */
export type ReplayedTurn = Readonly<{
  line: number;
  seat: number;
  type: GcgAction['type'];
  /** As far as the record shows it. */
  rack: string;
  at?: string;
  word?: string;
  placed?: PlacedTile[];
  bookBonus?: number;
  /** The tiles whose value is gained or lost at the end. */
  tiles?: string;
  score: number;
  recorded: number;
  total: number;
}>;

export type Replay = Readonly<{
  players: (GcgPlayer & Readonly<{ score: number }>)[];
  rules: Rules;
  turns: ReplayedTurn[];
  board: Board;
  /** Each score that the record has wrong, and whatever in it could not be honoured. */
  notices: string[];
}>;

type Event = GcgRecord['events'][number];
type Table = { board: Board; lastPlay?: Placement & Readonly<{ seat: number }> };
type Scored = Pick<ReplayedTurn, 'score' | 'at' | 'word' | 'placed' | 'bookBonus' | 'tiles'>;

function rackScore({ rules, events }: GcgRecord, event: Extract<Event, { tiles: string }>): Result<Scored, string> {
  // An annotator writes `_` for a tile that they did not see, and then the value cannot be worked out.
  if (event.tiles === '' || event.tiles.includes('_')) return ok({ score: event.recorded });
  const tiles = typedTiles(event.tiles, rules.tiles);
  const unknown = [...tiles].find((tile) => tile !== BLANK && !(tile in rules.tiles));
  if (unknown !== undefined) return err(`"${writeTiles(unknown)}" is not one of this game's tiles.`);
  const value = valueOf(tiles, rules.tiles);
  if (event.type === 'rack-penalty') return ok({ tiles, score: 0 - value });
  // Either the others lose their racks' value and the player who went out gains it, or that player gains it twice.
  const deducted = events.some(({ type, seat }) => type === 'rack-penalty' && seat !== event.seat);
  return ok({ tiles, score: deducted ? value : 2 * value });
}

function replayEvent(record: GcgRecord, table: Table, event: Event, next: Event | undefined): Result<Scored, string> {
  switch (event.type) {
    case 'play': {
      // Over a real board a misplaced word is scored first and challenged off afterwards.
      const placement = (next?.type === 'withdrawal' ? placeAnywhere : place)(table.board, event, record.rules);
      if (!placement.ok) return err(placement.error.detail);
      const { at, word, tiles } = placement.value;
      const { bookBonus } = event;
      const score = placement.value.score + (bookBonus ?? 0);
      table.board = withTiles(table.board, tiles);
      table.lastPlay = { ...placement.value, score, seat: event.seat };
      return ok({ at, word, placed: [...tiles], ...(bookBonus ? { bookBonus } : {}), score });
    }
    case 'withdrawal': {
      const { lastPlay } = table;
      if (lastPlay?.seat !== event.seat) return err('"--" withdraws a play, but this player has not just made one.');
      table.board = withoutTiles(table.board, lastPlay.tiles);
      table.lastPlay = undefined;
      return ok({ score: 0 - lastPlay.score });
    }
    case 'rack-bonus':
    case 'rack-penalty':
      return rackScore(record, event);
    case 'challenge-bonus':
    case 'time-penalty':
      // These come from a tournament's rules and its clock, of which the record is the only witness.
      return ok({ score: event.recorded });
    case 'exchange':
    case 'pass':
      return ok({ score: 0 });
  }
}

/** Plays a GCG record through on a board, working out every score afresh. No word is looked up. */
export function replayGcg(text: string, tiles?: TileLanguage | 'english'): Result<Replay, GcgFault> {
  const parsed = parseGcg(text, tiles);
  if (!parsed.ok) return parsed;
  const record = parsed.value;
  const table: Table = { board: emptyBoard(record.rules.layout) };
  const players = record.players.map((player) => ({ ...player, score: 0 }));
  const turns: ReplayedTurn[] = [];
  for (const [index, event] of record.events.entries()) {
    const { line, seat, type, recorded } = event;
    const scored = replayEvent(record, table, event, record.events[index + 1]);
    if (!scored.ok) return faultAt(line, scored.error);
    const total = (players[seat]!.score += scored.value.score);
    const rack = typedTiles(event.rack.replaceAll('_', ''), record.rules.tiles);
    turns.push({ line, seat, type, rack, ...scored.value, recorded, total });
  }
  const slips = turns
    .filter(({ score, recorded }) => score !== recorded)
    .map(({ line, score, recorded }) => `Line ${line} records ${recorded} for a turn worth ${score}.`);
  return ok({ players, rules: record.rules, turns, board: table.board, notices: [...record.notices, ...slips] });
}
