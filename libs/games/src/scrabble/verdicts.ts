import type { ScrabbleOptions, ScrabbleVerdict } from '@wordmill/contracts';
import { ok, refuse } from '@wordmill/kernel';
import { type ScoredWord, type TileSet, wordOfTiles } from '@wordmill/scrabble';
import type { Context, Ruling } from '../table/game-kind';
import { houseListsOf } from './state';

type Formed = Readonly<{ word: string; spelling: string; house: boolean | undefined }>;

/** Each distinct word of a play: as the board shows it, as a book spells it, and what the house says, if anything. */
function formedWords(words: readonly ScoredWord[], tiles: TileSet, options: ScrabbleOptions): Formed[] {
  const { allow, ban } = houseListsOf(options);
  return [...new Set(words.map(({ word }) => word))].map((word) => {
    const spelling = wordOfTiles(word, tiles);
    return { word, spelling, house: ban.includes(spelling) ? false : allow.includes(spelling) || undefined };
  });
}

/** Refuses a play unless every word that it forms is valid, and names those that are not. */
export async function checkWords(
  words: readonly ScoredWord[],
  tiles: TileSet,
  context: Context<ScrabbleOptions>,
): Promise<Ruling<null>> {
  const formed = formedWords(words, tiles, context.options);
  const banned = formed.filter(({ house }) => house === false).map(({ word }) => word);
  if (banned.length > 0) return refuse('banned-word', `The house list bans ${banned.join(', ')}.`);
  const found = await context.words.has(formed.map(({ spelling }) => spelling));
  const unknown = formed.filter(({ house }, index) => !house && !found[index]).map(({ word }) => word);
  if (unknown.length === 0) return ok(null);
  const books = context.books.map(({ name }) => name).join(' or ');
  return refuse('unknown-word', `${unknown.join(', ')} ${unknown.length > 1 ? 'are' : 'is'} not in ${books}.`);
}

/** Judges each word of a challenged play: by the house lists, or else by a scan of the books' text. */
export function judgeWords(
  words: readonly ScoredWord[],
  tiles: TileSet,
  context: Context<ScrabbleOptions>,
): Promise<ScrabbleVerdict[]> {
  const judge = async ({ word, spelling, house }: Formed): Promise<ScrabbleVerdict> => {
    if (house !== undefined) return { word, valid: house, evidence: null, house: true };
    const { valid, evidence } = await context.words.challenge(spelling);
    return { word, valid, evidence };
  };
  return Promise.all(formedWords(words, tiles, context.options).map(judge));
}
