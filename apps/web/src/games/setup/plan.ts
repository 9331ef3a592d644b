import { type BotLevel, type GameKindName, type NewGame, type Player, Problem } from '@wordmill/contracts';
import type { TileSet } from '@wordmill/scrabble';

export interface SeatPlan {
  readonly who: 'here' | 'invited' | BotLevel;
  readonly name: string;
}

/** The options of every kind of game, as they stand in the form. An empty text leaves the choice to the server. */
export const USUAL_OPTIONS = {
  rules: 'standard' as 'standard' | 'classroom',
  challenge: 'void' as 'void' | 'single' | 'double' | 'five-point',
  hints: true as boolean,
  tiles: 'suited' as 'suited' | 'english' | 'book' | 'own',
  ownTiles: '',
  size: '15',
  layout: [
    'T...d...T',
    '.D.....D.',
    '..t...t..',
    '...d.d...',
    'd...*...d',
    '...d.d...',
    '..t...t..',
    '.D.....D.',
    'T...d...T',
  ].join('\n'),
  rackSize: '',
  bonus: '',
  allow: '',
  ban: '',
  target: 40,
  turns: 'keep' as 'keep' | 'alternate',
  minLength: '',
  maxLength: '',
  words: 'puzzle' as 'puzzle' | 'own',
  from: '',
  to: '',
  length: '',
  steps: '',
  seed: '',
};
export type Options = Readonly<typeof USUAL_OPTIONS>;

/** A game that has yet to be started. */
export interface Plan {
  readonly kind: GameKindName;
  readonly books: readonly string[];
  readonly seats: readonly SeatPlan[];
  readonly options: Options;
}

const numberIn = (text: string): number | undefined => (text === '' ? undefined : Number(text));
const wordsIn = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

/** Reads one kind of tile a line: its letter, how many there are and what each is worth. */
function tileSetIn(text: string): TileSet {
  const tiles: Record<string, TileSet[string]> = {};
  for (const [index, line] of text.normalize('NFC').split('\n').entries()) {
    if (line.trim() === '') continue;
    const [, typed, count, value] = /^\s*(\S)[\s,;]+(\d+)[\s,;]+(\d+)\s*$/u.exec(line) ?? [];
    const where = `Line ${index + 1} of the tiles`;
    if (!typed) throw new Problem('bad-options', `${where} is not a letter, a count and a value, as in "A 9 1".`);
    const letter = typed === 'ß' ? 'ẞ' : typed.toUpperCase();
    if (letter in tiles) throw new Problem('bad-options', `${where} repeats ${letter}.`);
    tiles[letter] = { count: Number(count), value: Number(value) };
  }
  return tiles;
}

function playerOf({ who, name }: SeatPlan, seat: number, seats: readonly SeatPlan[]): Player {
  if (who === 'invited') return { open: true };
  if (who !== 'here') return { bot: who };
  const onlyHuman = seats.filter((other) => other.who === 'here' || other.who === 'invited').length === 1;
  return { name: name.trim() || (onlyHuman ? 'Reader' : `Player ${seat + 1}`) };
}

/** The request that starts a planned game. `suitedTiles` are those that fit the language of its books. */
export function requestFor({ kind, books, seats, options }: Plan, suitedTiles: 'english' | 'book'): NewGame {
  const table = { books: [...books], players: seats.map(playerOf), seed: options.seed.trim() || undefined };
  switch (kind) {
    case 'scrabble': {
      const { rules, challenge, hints, tiles, size } = options;
      return {
        kind,
        ...table,
        options: {
          rules,
          challenge,
          hints,
          tiles: tiles === 'own' ? tileSetIn(options.ownTiles) : tiles === 'suited' ? suitedTiles : tiles,
          ...(size === 'own' ? { layout: wordsIn(options.layout.replace(/[ \t]/g, '')) } : { size: Number(size) }),
          rackSize: numberIn(options.rackSize),
          bonus: numberIn(options.bonus),
          allow: wordsIn(options.allow),
          ban: wordsIn(options.ban),
        },
      };
    }
    case 'shuffle': {
      const { target, turns, minLength, maxLength } = options;
      return {
        kind,
        ...table,
        options: { target, turns, minLength: numberIn(minLength), maxLength: numberIn(maxLength) },
      };
    }
    case 'ladder': {
      const { words, from, to, length, steps } = options;
      return {
        kind,
        ...table,
        options: words === 'own' ? { from, to } : { length: numberIn(length), steps: numberIn(steps) },
      };
    }
  }
}
