import { EMPTY } from '../board/board';
import { along, parseCoordinate } from '../board/notation';
import type { Entry, Game } from '../game/game';
import { writeTiles } from '../tiles/faces';
import { BONUS_PRAGMA, rulesPragma } from './rules-pragma';

/** What a record says about a game besides its turns. */
export type GcgHeading = Readonly<{ names: readonly string[]; books: readonly string[] }>;

/** A name or title is the user's text, and must not start a line of its own. */
const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

function nicknamesOf(names: readonly string[]): string[] {
  const plain = names.map(
    (name) =>
      name
        .normalize('NFC')
        .replace(/[^\p{L}\p{N}]+/gu, '_')
        .replace(/^_|_$/g, '') || 'player',
  );
  const distinct = new Set(plain.map((nickname) => nickname.toLowerCase())).size === plain.length;
  return distinct ? plain : plain.map((nickname, seat) => `${nickname}_${seat + 1}`);
}

/** The main word with a dot for each tile that was already there, as other programs expect it. */
function dotted({ at, word, tiles }: Extract<Entry, { type: 'play' }>): string {
  const start = parseCoordinate(at)!;
  const letters = [...word].map((_, index) => {
    const square = along(start, index);
    return tiles.find(({ row, column }) => row === square.row && column === square.column)?.tile ?? EMPTY;
  });
  return letters.join('');
}

function linesOf(entry: Entry, nickname: string, game: Game): string[] {
  const lost = ['withdrawal', 'rack-penalty', 'time-penalty'].includes(entry.type);
  const turn = (action: string): string =>
    writeTiles(`>${nickname}: ${entry.rack} ${action} ${lost ? '-' : '+'}${Math.abs(entry.score)} ${entry.total}`);
  switch (entry.type) {
    case 'play':
      return [
        turn(`${entry.at} ${dotted(entry)}`),
        ...(entry.bookBonus ? [`#${BONUS_PRAGMA} ${entry.bookBonus}`] : []),
      ];
    case 'exchange':
      return [turn(`-${entry.tiles}`)];
    case 'pass':
      return [turn('-')];
    case 'challenge':
      if (entry.upheld) return [];
      return [...(game.rules.challenge === 'double' ? [turn('-')] : []), `#note ${nickname} challenged a valid play.`];
    case 'withdrawal':
      return [turn('--')];
    case 'challenge-bonus':
      return [turn('(challenge)')];
    case 'rack-bonus':
    case 'rack-penalty':
      return [turn(`(${entry.tiles})`)];
    case 'time-penalty':
      return [turn('(time)')];
    case 'timed-out':
      return [`#note ${nickname} ran out of time.`];
    case 'resign':
      return [`#note ${nickname} resigned.`];
  }
}

/** Writes a game as GCG. It shows every rack, so it is for finished games. */
export function exportGcg(game: Game, { names, books }: GcgHeading): string {
  const nicknames = nicknamesOf(names);
  const lines = [
    '#character-encoding UTF-8',
    ...nicknames.map((nickname, seat) => `#player${seat + 1} ${nickname} ${oneLine(names[seat]!) || nickname}`),
    `#description Book Scrabble with the words of ${oneLine(books.join(', '))}`,
    ...rulesPragma(game.rules),
    ...game.history.flatMap((entry) => linesOf(entry, nicknames[entry.seat]!, game)),
  ];
  return `${lines.join('\n')}\n`;
}
