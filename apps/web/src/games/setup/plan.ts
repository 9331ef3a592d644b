import {
  bookRoutes,
  type BotLevel,
  type GameKindName,
  gameRoutes,
  type NewGame,
  type Player,
  splitExcerptName,
  type WordChoice,
  wordChoice,
} from '@wordmill/contracts';
import { type TileLanguage, tilesForLanguage } from '@wordmill/scrabble';
import { api } from '../../api/client';
import { hrefOf } from '../../browser/address';
import { keepPlace, nickname } from '../my-games/places';

export interface SeatPlan {
  readonly who: 'here' | 'invited' | BotLevel;
  readonly name: string;
}

/** The options of every kind of game, as they stand in the form. An empty text leaves the choice to the server. */
export const USUAL_OPTIONS = {
  /** Left open, it goes by the books' language. */
  choice: undefined as WordChoice | undefined,
  fair: true as boolean,
  rules: 'standard' as 'standard' | 'classroom',
  challenge: 'void' as 'void' | 'single' | 'double' | 'five-point',
  hints: true as boolean,
  tiles: 'suited' as 'suited' | 'english' | TileLanguage | 'book' | 'own',
  ownTiles: '',
  pace: 'none',
  minutes: '15',
  increment: '',
  overtime: '',
  playOn: true as boolean,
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
  pair: 'puzzle' as 'puzzle' | 'own',
  from: '',
  to: '',
  length: '',
  steps: '',
  seed: '',
};
export type Options = Readonly<typeof USUAL_OPTIONS>;

/** What the language of the chosen books means for a game. */
export interface Tongue {
  /** The tiles that suit them. */
  readonly tiles: 'english' | TileLanguage | 'book';
  /** One of them that is not in English, and whether it at least has the same alphabet. */
  readonly foreign?: Readonly<{ name: string; isLatin: boolean }>;
}

export const IN_ENGLISH: Tongue = { tiles: 'english' };

/** A text too short to tell its language still shows its alphabet. */
export async function tongueOf(books: readonly string[], signal?: AbortSignal): Promise<Tongue> {
  for (const name of books.map((book) => splitExcerptName(book).book)) {
    const { language, stats } = await api().call(bookRoutes.get, { params: { name }, signal });
    const isLatin = !stats?.top[0] || !/[^\P{L}\p{Script=Latin}]/u.test(stats.top[0].word);
    if (isLatin && (language ?? 'en').startsWith('en')) continue;
    return { tiles: tilesForLanguage(language) ?? 'book', foreign: { name, isLatin } };
  }
  return IN_ENGLISH;
}

/** A game that has yet to be started. */
export interface Plan {
  readonly kind: GameKindName;
  readonly choice: WordChoice;
  /** As the server takes them: the chosen ones first, and `english` if the choice of words needs it. */
  readonly books: readonly string[];
  readonly words: 'fair' | 'all';
  readonly bookBonus: number | undefined;
  readonly tiles: Tongue['tiles'];
  readonly seats: readonly SeatPlan[];
  readonly options: Options;
}

/** Settles which words count: with an English book any word, with another only its own, and with none the dictionary. */
export function planOf(wish: Pick<Plan, 'kind' | 'books' | 'seats' | 'options'>, tongue: Tongue): Plan {
  const usual = tongue.foreign ? 'book' : 'bonus';
  const choice = wish.books.length === 0 ? 'dictionary' : (wish.options.choice ?? usual);
  const { books, options } = wordChoice(choice, wish.books);
  const tiles = choice === 'dictionary' ? 'english' : tongue.tiles;
  return { ...wish, choice, books, words: wish.options.fair ? 'fair' : 'all', bookBonus: options.bookBonus, tiles };
}

function playerOf({ who, name }: SeatPlan, seat: number, seats: readonly SeatPlan[]): Player {
  if (who === 'invited') return { open: true };
  if (who !== 'here') return { bot: who };
  const onlyHuman = seats.filter((other) => other.who === 'here' || other.who === 'invited').length === 1;
  return { name: name.trim() || (onlyHuman ? 'Reader' : `Player ${seat + 1}`) };
}

/** Starts a game, keeps its tokens, and gives its address. */
export async function startGame(body: NewGame): Promise<string> {
  const { game, seats, watch } = await api().call(gameRoutes.create, { body });
  keepPlace(game, {
    tokens: seats.map(({ token }) => token ?? null),
    invites: seats.map(({ invite }) => invite ?? null),
    watch,
  });
  return hrefOf(['games', game.id]);
}

/** Starts a planned game, with the options that its kind made of the plan. */
export function startPlan({ kind, books, words, seats, options: { seed } }: Plan, options: object): Promise<string> {
  const name = seats.find(({ who }) => who === 'here')?.name.trim();
  if (name) nickname.set(name);
  const table = { books: [...books], players: seats.map(playerOf), seed: seed.trim() || undefined };
  return startGame({ kind, ...table, options: { ...options, words } });
}
