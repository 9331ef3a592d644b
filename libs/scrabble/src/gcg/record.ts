import { err, ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { PLAYERS } from '../game/game';
import type { Rules } from '../rules';
import { TILE_LANGUAGES, type TileLanguage } from '../tiles/languages';
import { type GcgEvent, parseEvent } from './event';
import { BONUS_PRAGMA, parseRulesPragma, RULES_PRAGMA, standardRulesIn } from './rules-pragma';

export type GcgFault = Refusal<'bad-record'>;

export type GcgPlayer = Readonly<{ nickname: string; name: string }>;

/** A record as it is written, not yet checked against a board. */
export type GcgRecord = Readonly<{
  players: readonly GcgPlayer[];
  rules: Rules;
  events: readonly (GcgEvent & Readonly<{ line: number; seat: number; bookBonus?: number }>)[];
  notices: readonly string[];
}>;

/** A long game has some 60 turns, and a heavily annotated one some 30 KB. */
export const GCG_LIMITS = { bytes: 1024 * 1024, lines: 20_000, turns: 2000, nameLength: 200 } as const;

type Reading = {
  /** By the number in `#player1`, less one. */
  players: Map<number, GcgPlayer>;
  /** House rules, if the record states them, and the language whose tiles it names. */
  rules?: Rules;
  language?: TileLanguage;
  events: GcgRecord['events'][number][];
  /** The pragmas that name a board or tiles which are not known. */
  unknown: Set<string>;
  /** Whether the last pragma was free text, which may run over several lines. */
  inText: boolean;
};

/** Pragmas that name a board or tiles, and the names of the standard ones. */
const EQUIPMENT = /^(?:tile-distribution|tile-set|board-layout|game-board)$/;
const STANDARD_EQUIPMENT = /^(?:english|crosswordgame|standard|classic|)$/i;

const LONG_NAME = `A player's name may have ${GCG_LIMITS.nameLength} characters at most.`;

/** A fault that names its line. */
export function faultAt(line: number, detail: string): Result<never, GcgFault> {
  return refuse('bad-record', `Line ${line}: ${detail}`);
}

function excerpt(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

function readPragma(reading: Reading, text: string): Result<null, string> {
  const [keyword = '', ...words] = text.slice(1).split(/\s+/);
  const name = keyword.toLowerCase();
  const seat = Number(/^player([1-9])$/.exec(name)?.[1]) - 1;
  // A line of a note can begin with anything, `#player1` too, but players are named before the first turn.
  if (seat >= 0 && !(reading.inText && reading.events.length > 0)) {
    const [nickname, ...fullName] = words;
    if (!nickname) return err(`#${name} names nobody.`);
    if (words.join(' ').length > GCG_LIMITS.nameLength) return err(LONG_NAME);
    if (seat >= PLAYERS.max) return err(`A game has ${PLAYERS.max} players at most.`);
    const known = reading.players.get(seat);
    if (known && reading.events.length > 0) return err('A second game begins here. Replay one game at a time.');
    reading.players.set(seat, { nickname, name: fullName.join(' ') || nickname });
    reading.inText = false;
    return ok(null);
  }
  if (name === RULES_PRAGMA) {
    const rules = parseRulesPragma(words);
    if (!rules.ok) return err(rules.error.detail);
    reading.rules = rules.value;
  } else if (name === BONUS_PRAGMA) {
    const play = reading.events.pop();
    if (play?.type !== 'play' || !/^\d{1,4}$/.test(words.join(' '))) {
      return err(`#${BONUS_PRAGMA} takes a number of points, and follows the play that earned them.`);
    }
    reading.events.push({ ...play, bookBonus: Number(words[0]) });
  } else if (EQUIPMENT.test(name) && !STANDARD_EQUIPMENT.test(words.join(' '))) {
    const language = TILE_LANGUAGES.find((each) => each === words[0]?.toLowerCase());
    if (language) reading.language = language;
    else reading.unknown.add(name);
  }
  reading.inText = true;
  return ok(null);
}

function seatsNamed({ players }: Reading, nickname: string): number[] {
  const loose = (name: string): string => name.toLowerCase().replaceAll('_', ' ');
  const seats = [...players].sort(([a], [b]) => a - b);
  const exact = seats.filter(([, player]) => player.nickname === nickname);
  const alike = seats.filter(([, player]) => [player.nickname, player.name].map(loose).includes(loose(nickname)));
  return (exact.length > 0 ? exact : alike).map(([seat]) => seat);
}

const TURNS: readonly GcgEvent['type'][] = ['play', 'exchange', 'pass'];

/** Whose line it is, of those who share its nickname: turns go round the table, and other lines follow their total. */
function seatAmong(seats: readonly number[], { events }: Reading, event: GcgEvent): number | undefined {
  if (seats.length < 2) return seats[0];
  const mover = events.findLast(({ type }) => TURNS.includes(type))?.seat ?? -1;
  const next = seats.find((seat) => seat > mover) ?? seats[0];
  if (TURNS.includes(event.type)) return next;
  const fitting = seats.filter(
    (seat) => (events.findLast((each) => each.seat === seat)?.total ?? 0) + event.recorded === event.total,
  );
  if (fitting.length === 1) return fitting[0];
  if (event.type.endsWith('-penalty')) return seats.find((seat) => seat > (events.at(-1)?.seat ?? -1)) ?? seats[0];
  return events.findLast(({ type, seat }) => type === 'play' && seats.includes(seat))?.seat ?? next;
}

/** Gives a seat to a player whom no pragma named, unless the record has named its players. */
function seatNewcomer({ players }: Reading, nickname: string): number | undefined {
  const seat = [0, 1].find((free) => !players.has(free));
  if (seat !== undefined) players.set(seat, { nickname, name: nickname });
  return seat;
}

function readTurn(reading: Reading, text: string, line: number): Result<null, string> {
  // No other part of a turn holds a colon, but a nickname may, and so may a remark after the total.
  const colon = text.includes(': ') ? text.indexOf(': ') : text.indexOf(':');
  const nickname = text.slice(1, Math.max(colon, 0)).trim();
  const event = nickname ? parseEvent(text.slice(colon + 1)) : undefined;
  const named = seatsNamed(reading, nickname);
  if (!event) {
    const isQuotedInNote = reading.inText && reading.events.length > 0 && named.length === 0;
    return isQuotedInNote ? ok(null) : err(`${excerpt(text)} is not a turn such as ">north: AEHNORT 8F HORN +14 14".`);
  }
  if (nickname.length > GCG_LIMITS.nameLength) return err(LONG_NAME);
  const seat = seatAmong(named, reading, event) ?? seatNewcomer(reading, nickname);
  if (seat === undefined) return err(`${excerpt(nickname)} is not one of the record's players.`);
  if (reading.events.length === GCG_LIMITS.turns) return err(`A record may have ${GCG_LIMITS.turns} turns at most.`);
  reading.events.push({ ...event, line, seat });
  reading.inText = false;
  return ok(null);
}

function readLine(reading: Reading, text: string, line: number): Result<null, string> {
  if (text.startsWith('#')) return readPragma(reading, text);
  if (text.startsWith('>')) return readTurn(reading, text, line);
  if (!text || reading.inText) return ok(null);
  return err(`${excerpt(text)} is not GCG, in which a line starts with # or >.`);
}

/** Without the invisible characters that editors and web pages leave, or the Ctrl-Z that ends a file from DOS. */
function tidied(text: string): string {
  const visible = text.replace(/[\u200b\u2060\ufeff]/g, '').replaceAll('\x1a', '');
  // Composing takes quadratic time in a run of marks, so it is done in short pieces.
  return visible.replace(/.\p{M}{1,30}/gu, (letter) => letter.normalize('NFC'));
}

/** Reads the text of a GCG file. Pragmas that do not bear on the score are skipped. `tiles` outweighs what it names. */
export function parseGcg(text: string, tiles?: TileLanguage | 'english'): Result<GcgRecord, GcgFault> {
  const reading: Reading = { players: new Map(), events: [], unknown: new Set(), inText: false };
  const lines = tidied(text)
    .trimEnd()
    .split(/\r{0,2}\n|\r/, GCG_LIMITS.lines + 1);
  if (lines.length > GCG_LIMITS.lines)
    return faultAt(lines.length, `A record may have ${GCG_LIMITS.lines} lines at most.`);
  for (const [index, line] of lines.entries()) {
    const read = readLine(reading, line.trim(), index + 1);
    if (!read.ok) return faultAt(index + 1, read.error);
  }
  if (reading.players.size === 0) return faultAt(1, 'This is not a GCG record: it has no #player1 line and no turn.');
  const numbers = [...reading.players.keys()].sort();
  const language = tiles === 'english' ? undefined : (tiles ?? reading.language);
  const tilesName = (language ?? 'english').replace(/^./, (initial) => initial.toUpperCase());
  return ok({
    players: numbers.map((number) => reading.players.get(number)!),
    rules: reading.rules ? { ...reading.rules, ...(language && { language }) } : standardRulesIn(language),
    events: reading.events.map((event) => ({ ...event, seat: numbers.indexOf(event.seat) })),
    notices: [...reading.unknown].map(
      (name) =>
        `#${name} is not the standard one, but turns are scored with the standard board and ${tilesName} tiles.`,
    ),
  });
}
