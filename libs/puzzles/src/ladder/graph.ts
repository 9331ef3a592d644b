import { hasLetters, lettersOf } from '../letters';

/** How welcome a word is in a ladder that Wordmill chooses. The values add up along a ladder. */
export const RARITY = { common: 0, rare: 1, offensive: 1_000_000 } as const;
export type Rarity = (typeof RARITY)[keyof typeof RARITY];

/** Lists packed into one array: list `i` is `items[at[i]]` up to `items[at[i + 1]]`. */
export type Lists = Readonly<{ at: Int32Array; items: Int32Array }>;

/**
 * The neighbour index of the words of one length. Words that differ in one place alone share a *family*, such as
 * `c_ld`. Families keep the index and a search linear even when thousands of words share one, as in Chinese.
 */
export interface LadderGraph {
  readonly words: readonly string[];
  readonly ids: ReadonlyMap<string, number>;
  readonly rarity: Uint32Array;
  /** For each word, `BARRED` or 0: first for a ladder of common words, then for one that gives no offence. */
  readonly bars: readonly Uint8Array[];
  /** The families of each word, and the words of each family. */
  readonly families: Lists;
  readonly members: Lists;
  /** The neighbours of each word, which are quicker to search; absent if there are too many to list. */
  readonly neighbours: Lists | undefined;
}

/** What a search finds on a word that it must not pass through. */
export const BARRED = 3;
const MOST_NEIGHBOURS_A_WORD = 100;

function flatten(lists: readonly (readonly number[])[]): Lists {
  const at = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (at[index + 1] = at[index]! + list.length));
  const items = new Int32Array(at[lists.length]!);
  lists.forEach((list, index) => items.set(list, at[index]));
  return { at, items };
}

const listOf = ({ at, items }: Lists, index: number): number[] => [...items.subarray(at[index], at[index + 1])];

function neighbourLists(familiesOf: readonly number[][], membersOf: readonly number[][], pairs: number): Lists {
  const [at, items] = [new Int32Array(familiesOf.length + 1), new Int32Array(pairs)];
  let size = 0;
  familiesOf.forEach((families, word) => {
    for (const family of families) {
      for (const member of membersOf[family]!) if (member !== word) items[size++] = member;
    }
    at[word + 1] = size;
  });
  return { at, items };
}

/** Indexes those of the (normalised) words that have `length` letters. Their order and repeats do not matter. */
export function ladderGraph(
  vocabulary: Iterable<string>,
  length: number,
  rarityOf: (word: string) => Rarity = () => RARITY.common,
): LadderGraph {
  const fitting = new Set<string>();
  for (const word of vocabulary) {
    if (hasLetters(word, length)) fitting.add(word);
  }
  const words = [...fitting].sort();
  const spelt = words.map(lettersOf);

  const membersOf: number[][] = [];
  const familiesOf = words.map((): number[] => []);
  for (let place = 0; place < length; place++) {
    const byRest = new Map<string, number[]>();
    spelt.forEach((letters, id) => {
      const rest = letters.with(place, '').join('');
      const family = byRest.get(rest);
      if (family) family.push(id);
      else byRest.set(rest, [id]);
    });
    for (const family of byRest.values()) {
      if (family.length === 1) continue;
      for (const id of family) familiesOf[id]!.push(membersOf.length);
      membersOf.push(family);
    }
  }

  const pairs = membersOf.reduce((sum, { length: size }) => sum + size * (size - 1), 0);
  const neighbours =
    pairs > words.length * MOST_NEIGHBOURS_A_WORD ? undefined : neighbourLists(familiesOf, membersOf, pairs);
  const rarity = Uint32Array.from(words, rarityOf);
  const bars = [RARITY.rare, RARITY.offensive].map((bar) =>
    Uint8Array.from(rarity, (each) => (each >= bar ? BARRED : 0)),
  );
  const ids = new Map(words.map((word, id) => [word, id]));
  return {
    words,
    ids,
    rarity,
    bars,
    families: flatten(familiesOf),
    members: flatten(membersOf),
    neighbours,
  };
}

/** The words one step from a word. */
export function neighboursOf({ families, members }: LadderGraph, word: number): number[] {
  return listOf(families, word)
    .flatMap((family) => listOf(members, family))
    .filter((member) => member !== word);
}
