import { isCommonWord } from '@wordmill/lexicon';
import type { TileSet } from '@wordmill/scrabble';
import { Alphabet } from './alphabet';
import { amend, type Amendment } from './amend';
import { GraphBuilder } from './graph-builder';
import type { WordGraph } from './word-graph';

/** The words of some books that an alphabet can spell: `all` of them, `size` in number, and the short, `common` ones. */
export type Lexicon = Readonly<{ letters: string; size: number; all: WordGraph; common: WordGraph }>;

/** A book's words in lower case, in any order, with how often each occurs if that is known. */
export type BookWords = Readonly<{ words: readonly string[]; counts?: ArrayLike<number> }>;

/** Lower-case words that a game adds to its books and takes out of them. A ban outweighs the rest. */
export type HouseLists = Readonly<{ allow?: readonly string[]; ban?: readonly string[] }>;

const COMMON = { longest: 6, words: 3000, tier: 20 } as const;

/** The count from which a word is among a book's most frequent. In a word list, where each stands once, none is. */
function frequentFrom(counts: ArrayLike<number>): number {
  const repeated = Float64Array.from(counts).filter((count) => count > 1);
  return repeated.sort().at(-COMMON.words) ?? 2;
}

/** Compiles books for a tile set. A word is common if its book uses it often, or if a child would know it in English. */
export function compileLexicon(books: Iterable<BookWords>, tiles: TileSet): Lexicon {
  const alphabet = new Alphabet(tiles);
  const [all, common] = [new GraphBuilder(), new GraphBuilder()];
  for (const { words, counts } of books) {
    const frequent = counts ? frequentFrom(counts) : Infinity;
    for (let i = 0; i < words.length; i++) {
      const length = alphabet.spell(words[i]!);
      if (length === 0) continue;
      all.add(alphabet.spelling, length);
      if (length > COMMON.longest) continue;
      if ((counts?.[i] ?? 1) >= frequent || isCommonWord(words[i]!, COMMON.tier)) common.add(alphabet.spelling, length);
    }
  }
  return { letters: alphabet.faces.join(''), size: all.words, all: all.finish(), common: common.finish() };
}

/** The lexicon as one game's house lists change it. The original, which other games share, stays as it is. */
export function withHouseLists(lexicon: Lexicon, { allow = [], ban = [] }: HouseLists, tiles: TileSet): Lexicon {
  const alphabet = new Alphabet(tiles);
  const amendments = (words: readonly string[], held: boolean): Amendment[] =>
    words.flatMap((word) => {
      const length = alphabet.spell(word);
      return length === 0 ? [] : [{ letters: [...alphabet.spelling.subarray(0, length)], held }];
    });
  const changes = [...amendments(allow, true), ...amendments(ban, false)];
  return { ...lexicon, all: amend(lexicon.all, changes), common: amend(lexicon.common, changes) };
}
