import type { GameFinding, ScrabbleOptions } from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import {
  newGame,
  refuseFor,
  type Rules,
  rulesFrom,
  type TileSet,
  tilesForLanguage,
  tilesFromWords,
  tilesOfWord,
} from '@wordmill/scrabble';
import type { Context, Ruling } from '../table/game-kind';
import { type GameBook, isEnglish } from '../table/words';
import { houseListsOf, type ScrabbleState } from './state';

/** A book's distinct words: all of them, or about `limit` spread evenly over the vocabulary. */
export type SampleWords = (book: GameBook, limit: number) => Promise<readonly string[]>;

/** Enough words to know a letter's share to a fraction of a tile, and few enough to count in milliseconds. */
const SAMPLE_WORDS = 12_000;

/** With fewer playable words than this, most racks have no play. A speech has fewer, a short novel more. */
const ENOUGH_WORDS = 1500;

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

/** Says if the tiles cannot spell the chosen books, or if the books are too small. */
async function findingsFor(
  rules: Rules,
  context: Context<ScrabbleOptions>,
  sampleWords: SampleWords,
): Promise<GameFinding[]> {
  const { tiles, language, layout } = rules;
  const own = context.books.filter((book) => !isEnglish(book));
  const hasEnglish = own.length < context.books.length;
  const sample = await sampleOf(own, sampleWords);
  const longest = Math.max(layout.length, layout[0]!.length);
  const fitting = [...sample].filter((word) => word.length <= longest && /^\p{L}{2,}$/u.test(word));
  const playable = fitting.filter((word) => tilesOfWord(word, tiles, language) !== undefined).length;
  if ((context.options.tiles !== 'book' || hasEnglish) && playable < fitting.length * 0.9) {
    const share = Math.round(100 - (100 * playable) / fitting.length);
    const official = tilesForLanguage(await context.words.language(own[0]!));
    const better = official !== language && official ? official : tilesFromWords(sample).ok ? 'book' : undefined;
    const small = playable < ENOUGH_WORDS ? ', or add the book "english"' : '';
    const choice = `Choose ${better === 'book' ? 'tiles from the book' : 'the tiles of their language'} (tiles: "${better ?? ''}")`;
    const advice = better
      ? `${choice}${hasEnglish ? ', and leave "english" out' : small}.`
      : `No tiles can be made for their script.${hasEnglish ? '' : ' Add the book "english".'}`;
    const detail = `These tiles cannot spell ${share}% of the books' words. ${advice}`;
    return [{ code: 'tiles-mismatch', detail, share, ...(better && { tiles: better }) }];
  }
  if (hasEnglish || playable >= ENOUGH_WORDS) return [];
  const words = `${playable} playable word${playable === 1 ? '' : 's'}`;
  const detail = `With ${words}, the books are too small to play well: many racks will have no play. Add the book "english".`;
  return [{ code: 'few-words', detail, words: playable }];
}

/** The rules that some options come to for these books. */
export async function settleRules(
  options: ScrabbleOptions,
  books: readonly GameBook[],
  sampleWords: SampleWords,
): Promise<Ruling<Rules>> {
  const { allow, ban } = houseListsOf(options);
  const disputed = allow.find((word) => ban.includes(word));
  if (disputed !== undefined) {
    const detail = `"${disputed}" is in both allow and ban.`;
    return refuseFor('bad-options', detail, { reason: 'allowed-and-banned', word: disputed });
  }
  if (options.clock && options.daysPerMove) return refuse('bad-options', 'Choose a clock or daysPerMove, not both.');
  const { tiles, ...rest } = options;
  if (typeof tiles === 'object') return rulesFrom({ ...rest, tiles });
  if (tiles !== 'book') return rulesFrom(tiles === 'english' ? rest : { ...rest, language: tiles });
  const made = await bookTiles(books, sampleWords);
  return made.ok ? rulesFrom({ ...rest, tiles: made.value }) : made;
}

/** Settles the rules, deals, and says up front what will make the game play badly. */
export async function setUp(
  context: Context<ScrabbleOptions>,
  sampleWords: SampleWords,
): Promise<Ruling<{ state: ScrabbleState; findings: GameFinding[] }>> {
  const { options, books, seats } = context;
  const rules = await settleRules(options, books, sampleWords);
  if (!rules.ok) return rules;
  const game = newGame(rules.value, seats.length, context.random('deal'));
  if (!game.ok) return game;
  const state = { game: game.value, verdicts: {}, hintsTaken: seats.map(() => 0) };
  return ok({ state, findings: await findingsFor(rules.value, context, sampleWords) });
}
