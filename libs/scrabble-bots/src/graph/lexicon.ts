import { isCommonWord } from '@wordmill/lexicon';
import { alphabetOf, isBonusLength, type Rules, type TileSet, tilesOfWord } from '@wordmill/scrabble';
import { Alphabet } from './alphabet';
import { amend, type Amendment } from './amend';
import { GraphBuilder } from './graph-builder';
import type { WordGraph } from './word-graph';

/** The words of some books that an alphabet can spell. */
export type Lexicon = Readonly<{
  letters: string;
  /** How many words `all` holds. */
  size: number;
  all: WordGraph;
  /** The short, common ones. */
  common: WordGraph;
  /** Those that earn the book's bonus. */
  featured: WordGraph;
  /** Those that count, but that no bot or hint forms. */
  shunned: WordGraph;
}>;

/** A book's words in lower case, in any order, with how often each occurs if that is known. */
export type BookWords = Readonly<{
  words: readonly string[];
  counts?: ArrayLike<number>;
  /** Which of them a fair game takes. */
  isFair?: ((word: string) => boolean) | undefined;
  /** Which of those are left to people. */
  isShunned?: ((word: string) => boolean) | undefined;
}>;

/** The rules that decide what a lexicon holds. */
export type Spelling = Pick<Rules, 'tiles' | 'language' | 'bookBonus'>;

/** Lower-case words that a game adds to its books and takes out of them. A ban outweighs the rest. */
export type HouseLists = Readonly<{ allow?: readonly string[]; ban?: readonly string[] }>;

const COMMON = { longest: 6, words: 3000, tier: 20 } as const;

/** The count from which a word is among a book's most frequent. In a word list, where each stands once, none is. */
function frequentFrom(counts: ArrayLike<number>): number {
  const repeated = Float64Array.from(counts).filter((count) => count > 1);
  return repeated.sort().at(-COMMON.words) ?? 2;
}

/** Compiles books for a tile set. A word is common if its book uses it often, or if a child would know it in English. */
export function compileLexicon(
  books: readonly BookWords[],
  tiles: TileSet,
  { language, bookBonus }: Omit<Spelling, 'tiles'> = {},
): Lexicon {
  const alphabet = new Alphabet(tiles, language);
  const [all, common] = [new GraphBuilder(), new GraphBuilder()];
  const [featured, shunned] = [new GraphBuilder(), new GraphBuilder()];
  for (const [place, { words, counts, isFair, isShunned }] of books.entries()) {
    const frequent = counts ? frequentFrom(counts) : Infinity;
    for (let i = 0; i < words.length; i++) {
      const word = words[i]!;
      const length = alphabet.spell(word);
      if (length === 0 || isFair?.(word) === false) continue;
      all.add(alphabet.spelling, length);
      if (isShunned?.(word)) shunned.add(alphabet.spelling, length);
      if (bookBonus && place === 0 && isBonusLength(tilesOfWord(word, tiles, language)!))
        featured.add(alphabet.spelling, length);
      if (length > COMMON.longest) continue;
      if ((counts?.[i] ?? 1) >= frequent || isCommonWord(word, COMMON.tier)) common.add(alphabet.spelling, length);
    }
  }
  const letters = alphabet.faces.join('');
  return {
    letters,
    size: all.words,
    all: all.finish(),
    common: common.finish(),
    featured: featured.finish(),
    shunned: shunned.finish(),
  };
}

/** Names what `compileLexicon` makes of some rules. Tile sets with the same letters share a lexicon. */
export function spellingKey({ tiles, language, bookBonus }: Spelling): string {
  return [alphabetOf(tiles).join(''), language ?? 'as-written', bookBonus ? 'bonus' : 'plain'].join(' ');
}

/** The lexicon as one game's house lists change it. The original, which other games share, stays as it is. */
export function withHouseLists(lexicon: Lexicon, { allow = [], ban = [] }: HouseLists, rules: Spelling): Lexicon {
  const alphabet = new Alphabet(rules.tiles, rules.language);
  const amendments = (words: readonly string[], held: boolean): Amendment[] =>
    words.flatMap((word) => {
      const length = alphabet.spell(word);
      return length === 0 ? [] : [{ letters: [...alphabet.spelling.subarray(0, length)], held }];
    });
  const changes = [...amendments(allow, true), ...amendments(ban, false)];
  return { ...lexicon, all: amend(lexicon.all, changes), common: amend(lexicon.common, changes) };
}
