import { ENGLISH, type ScrabbleOptions } from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import {
  ENGLISH_TILES,
  newGame,
  type Rules,
  rulesFrom,
  TILE_LANGUAGES,
  type TileSet,
  tilesFromWords,
  tilesOfWord,
} from '@wordmill/scrabble';
import type { Context, Ruling } from '../table/game-kind';
import type { GameBook } from '../table/words';
import { houseListsOf, type ScrabbleState } from './state';

/** A book's distinct words: all of them, or about `limit` spread evenly over the vocabulary. */
export type SampleWords = (book: GameBook, limit: number) => Promise<readonly string[]>;

/** Enough words to know a letter's share to a fraction of a tile, and few enough to count in milliseconds. */
const SAMPLE_WORDS = 12_000;

/** With fewer playable words than this, most racks have no play. A speech has fewer, a short novel more. */
const ENOUGH_WORDS = 1500;

const isEnglish = ({ name }: GameBook): boolean => name === ENGLISH;

async function sampleOf(books: readonly GameBook[], sampleWords: SampleWords): Promise<Set<string>> {
  const samples = await Promise.all(books.map((book) => sampleWords(book, Math.ceil(SAMPLE_WORDS / books.length))));
  return new Set(samples.flat());
}

/** `english` would drown the letters of any book beside it, so it counts only where the others are too small. */
async function bookTiles(books: readonly GameBook[], sampleWords: SampleWords): Promise<Ruling<TileSet>> {
  const own = books.filter((book) => !isEnglish(book));
  const sample = await sampleOf(own, sampleWords);
  const needsEnglish = sample.size < ENOUGH_WORDS && own.length < books.length;
  return tilesFromWords(needsEnglish ? await sampleOf(books, sampleWords) : sample);
}

function noticesFor(sample: ReadonlySet<string>, { tiles, layout }: Rules, options: ScrabbleOptions): string[] {
  const longest = Math.max(layout.length, layout[0]!.length);
  const fitting = [...sample].filter((word) => word.length <= longest && /^\p{L}{2,}$/u.test(word));
  const playable = fitting.filter((word) => tilesOfWord(word, tiles) !== undefined).length;
  if (options.tiles !== 'book' && playable < fitting.length * 0.9) {
    const share = Math.round(100 - (100 * playable) / fitting.length);
    const small = playable < ENOUGH_WORDS ? ', or add the book "english"' : '';
    const advice = tilesFromWords(sample).ok
      ? `Choose tiles from the book (tiles: "book")${small}.`
      : 'No tiles can be made for their script. Add the book "english".';
    return [`These tiles cannot spell ${share}% of the books' words. ${advice}`];
  }
  if (playable >= ENOUGH_WORDS) return [];
  const words = `${playable} playable word${playable === 1 ? '' : 's'}`;
  return [`With ${words}, the books are too small to play well: many racks will have no play. Add the book "english".`];
}

/** The rules that some options come to for these books. */
export async function settleRules(
  options: Omit<ScrabbleOptions, 'challenge' | 'hints'>,
  books: readonly GameBook[],
  sampleWords: SampleWords,
): Promise<Ruling<Rules>> {
  const { allow, ban } = houseListsOf(options);
  const disputed = allow.find((word) => ban.includes(word));
  if (disputed !== undefined) return refuse('bad-options', `"${disputed}" is in both allow and ban.`);
  const language = TILE_LANGUAGES.find((each) => each === options.tiles);
  if (language) return rulesFrom({ ...options, tiles: undefined, language });
  const chosen = options.tiles === 'english' ? ENGLISH_TILES : options.tiles;
  const tiles = chosen === 'book' ? await bookTiles(books, sampleWords) : ok(chosen as TileSet);
  return tiles.ok ? rulesFrom({ ...options, tiles: tiles.value }) : tiles;
}

/** Settles the rules, deals, and says up front what will make the game play badly. */
export async function setUp(
  context: Context<ScrabbleOptions>,
  sampleWords: SampleWords,
): Promise<Ruling<{ state: ScrabbleState; notices: string[] }>> {
  const { options, books, seats } = context;
  const rules = await settleRules(options, books, sampleWords);
  if (!rules.ok) return rules;
  const game = newGame(rules.value, seats.length, context.random('deal'));
  if (!game.ok) return game;

  const notices = books.some(isEnglish) ? [] : noticesFor(await sampleOf(books, sampleWords), rules.value, options);
  return ok({ state: { game: game.value, verdicts: {}, hintsTaken: seats.map(() => 0) }, notices });
}
