import type { ScrabbleOptions, ScrabbleVerdict, UnfairKind } from '@wordmill/contracts';
import { err, ok, refuse } from '@wordmill/kernel';
import {
  challengeablePlay,
  type Entry,
  type Game,
  isBonusLength,
  readTiles,
  refuseFor,
  type Rules,
  type ScoredWord,
  tilesOfWord,
  typedTiles,
  wordOfTiles,
  writeTiles,
} from '@wordmill/scrabble';
import type { AskPuzzler } from '../puzzler/ask';
import type { Context, Ruling, ShownWord } from '../table/game-kind';
import { homesOf, lookUp, refuseUnfair, typedWord } from '../table/words';
import { houseListsOf } from './state';

/** Book Scrabble's context, with the puzzler that knows how the books accent their words. */
export type Table = Context<ScrabbleOptions> & Readonly<{ ask: AskPuzzler }>;

/** A word on the board: as the API writes it, as books may spell it, and what the house says, if anything. */
type Formed = Readonly<{ word: string; spellings: readonly string[]; house: boolean | undefined }>;

/** The distinct words of a play. With official tiles ETE may be `été`, and a C beside an H is no spelling of `ch`. */
async function formedWords(words: readonly Pick<ScoredWord, 'word'>[], rules: Rules, table: Table): Promise<Formed[]> {
  const { allow, ban } = houseListsOf(table.options);
  const runs = [...new Set(words.map(({ word }) => word))];
  const plain = runs.map((run) => wordOfTiles(run, rules.tiles));
  const accented = rules.language ? await table.ask(table, 'accented', plain) : [];
  return runs.map((run, index) => {
    const fits = (word: string): boolean => tilesOfWord(word, rules.tiles, rules.language) === run;
    const spellings = [plain[index]!, ...(accented[index] ?? [])].filter(fits);
    return { word: writeTiles(run), spellings, house: ban.some(fits) ? false : allow.some(fits) || undefined };
  });
}

/** Refuses a play unless every word that it forms is valid, and names those that are not. */
export async function checkWords(words: readonly ScoredWord[], rules: Rules, table: Table): Promise<Ruling<null>> {
  const formed = await formedWords(words, rules, table);
  const banned = formed.filter(({ house }) => house === false).map(({ word }) => word);
  if (banned.length > 0)
    return err({ code: 'banned-word', detail: `The house list bans ${banned.join(', ')}.`, words: banned });

  const asked = formed.flatMap(({ spellings }) => spellings);
  const verdicts = await lookUp(asked, table);
  const verdictsOn = ({ spellings }: Formed): typeof verdicts =>
    verdicts.filter((_, i) => spellings.includes(asked[i]!));
  const invalid = formed.filter((each) => !each.house && !verdictsOn(each).includes(true));
  for (const each of invalid) {
    const unfair = verdictsOn(each).find((verdict) => typeof verdict === 'object');
    if (unfair) return refuseUnfair(each.word, unfair);
  }
  if (invalid.length === 0) return ok(null);

  const unknown = invalid.map(({ word }) => word);
  const books = table.books.map(({ name }) => name);
  const split = invalid.find(({ spellings }) => spellings.length === 0);
  const spelt = split && tilesOfWord(wordOfTiles(readTiles(split.word), rules.tiles), rules.tiles, rules.language);
  if (spelt) {
    const detail = `${split.word} must be spelt ${writeTiles(spelt)}: those letters share one tile.`;
    return err({ code: 'unknown-word', detail, words: unknown });
  }
  const detail = `${unknown.join(', ')} ${unknown.length > 1 ? 'are' : 'is'} not in ${books.join(' or ')}.`;
  return refuseFor('unknown-word', detail, { reason: 'not-in-books', words: unknown, books });
}

/** Whether the main word of a play is one that the first book gives a bonus for. */
export async function earnsBookBonus([main]: readonly ScoredWord[], rules: Rules, table: Table): Promise<boolean> {
  if (!rules.bookBonus || !main || !isBonusLength(main.word)) return false;
  const [formed] = await formedWords([main], rules, table);
  return (await lookUp(formed!.spellings, { ...table, books: table.books.slice(0, 1) })).includes(true);
}

/** Judges each word of a challenged play: by the house lists, or else by a scan of the books' text. */
export async function judgeWords(words: readonly ScoredWord[], rules: Rules, table: Table): Promise<ScrabbleVerdict[]> {
  const judge = async ({ word, spellings, house }: Formed): Promise<ScrabbleVerdict> => {
    if (house !== undefined) return { word, valid: house, evidence: null, house: true };
    let kind: UnfairKind | undefined;
    for (const spelling of spellings) {
      const { homes, unfair } = await homesOf(spelling, table);
      const evidence = homes.length > 0 ? await table.words.challenge(homes, spelling) : null;
      if (evidence) return { word, valid: true, evidence };
      kind ??= unfair?.kind;
    }
    return { word, valid: false, evidence: null, ...(kind && { kind }) };
  };
  return Promise.all((await formedWords(words, rules, table)).map(judge));
}

/**
 * A word that was played in this game. No other is explained, since a seat opens no book; nor is one that can still be
 * challenged, since that would be a challenge without the risk.
 */
export async function playedWord(game: Game, typed: string, table: Table): Promise<Ruling<ShownWord>> {
  const { tiles, language } = game.rules;
  const written = typedTiles(typed, tiles);
  const playsOf = (run: string): Entry[] =>
    game.history.filter((entry) => entry.type === 'play' && entry.words.some(({ word }) => word === run));
  const run = playsOf(written).length > 0 ? written : (tilesOfWord(typedWord(typed), tiles, language) ?? written);
  const [first] = playsOf(run);
  if (!first) return refuse('word-not-played', `${writeTiles(run)} has not been played in this game.`);
  if (first === challengeablePlay(game)) {
    const detail = `${writeTiles(run)} can still be challenged. Its quotation shows after the next move.`;
    return refuse('word-still-challengeable', detail);
  }
  const { house, ...word } = (await formedWords([{ word: run }], game.rules, table))[0]!;
  return ok({ ...word, ...(house && { house }) });
}
