import type { ScrabbleEntry, ScrabbleGame } from '@wordmill/contracts';
import { type Board, emptyBoard, type PlacedTile, withTiles } from '@wordmill/scrabble';
import { plural } from '../../ui/numbers';
import { nameOf } from '../table/standing';

type ChallengeRule = ScrabbleGame['rules']['challenge'];

/** Each way of dealing with a doubtful word, in a player's terms. */
export const CHALLENGE_RULES: Readonly<Record<ChallengeRule, Readonly<{ name: string; about: string }>>> = {
  void: { name: 'Are refused at once', about: 'Every word is checked as it is played.' },
  single: { name: 'Can be challenged freely', about: 'A failed challenge costs nothing.' },
  double: { name: 'Can be challenged, for a turn', about: 'A failed challenge costs the turn.' },
  'five-point': {
    name: 'Can be challenged, for 5 points',
    about: 'A failed challenge gives its player five points.',
  },
};

const standing = (history: readonly ScrabbleEntry[]): (readonly PlacedTile[])[] =>
  history.flatMap((entry) => (entry.type === 'play' && !entry.withdrawn ? [entry.placed] : []));

/** The tiles of the latest play that is still on the board. */
export function latestTiles({ history }: ScrabbleGame): readonly PlacedTile[] {
  return standing(history).at(-1) ?? [];
}

/** The board as it was before a line of the scoresheet. */
export function boardBefore({ history, rules }: ScrabbleGame, entry: number): Board {
  return withTiles(emptyBoard(rules.layout), standing(history.slice(0, entry)).flat());
}

/** What a line says that its player did. */
export function deedOf(entry: ScrabbleEntry): string {
  switch (entry.type) {
    case 'play':
      return `played ${entry.words[0]!.word} for ${entry.score}`;
    case 'exchange':
      return `exchanged ${entry.tiles ?? plural(entry.count, 'tile')}`;
    case 'challenge': {
      const words = entry.verdicts.filter(({ valid }) => valid !== entry.upheld).map(({ word }) => word);
      return `challenged ${words.join(', ')}${entry.upheld ? ' off the board' : ' in vain'}`;
    }
    case 'pass':
      return 'passed';
    case 'withdrawal':
      return 'took the tiles back';
    case 'challenge-bonus':
      return 'withstood the challenge';
    case 'rack-bonus':
      return `went out and gained ${entry.tiles}`;
    case 'rack-penalty':
      return `was left with ${entry.tiles}`;
    default:
      return { resign: 'resigned', 'time-penalty': 'ran over time', 'timed-out': 'ran out of time' }[entry.type];
  }
}

/** The latest move in a sentence, or nothing before the first. */
export function latestNews(game: ScrabbleGame): string | undefined {
  const entry = game.history.findLast(({ type }) => type !== 'withdrawal' && type !== 'challenge-bonus');
  return entry && `${nameOf(game, entry.seat)} ${deedOf(entry)}.`;
}

export function scrabbleEnding({ ending }: ScrabbleGame): string {
  return ending === 'scoreless' ? 'Six turns in a row scored nothing.' : 'The last tile has been played.';
}

/** The game without what only its viewer may know, for while a shared device changes hands. */
export function faceDown({ rack = '', ...game }: ScrabbleGame): ScrabbleGame {
  const unseen = { ...game.unseen };
  for (const tile of rack) unseen[tile] = (unseen[tile] ?? 0) + 1;
  const history = game.history.map((entry) => (entry.type === 'exchange' ? { ...entry, tiles: undefined } : entry));
  return { ...game, seat: null, actions: [], unseen, history };
}
