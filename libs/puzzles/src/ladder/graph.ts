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
const MOST_NEIGHBOURS = { aWord: 100, inAll: 10_000_000 } as const;
const NONE = -1;

const listOf = ({ at, items }: Lists, index: number): number[] => [...items.subarray(at[index], at[index + 1])];

/** Every word's letters as numbers, one word after another. */
function spell(words: readonly string[], length: number): Int32Array {
  const spelt = new Int32Array(words.length * length);
  const clusters = new Map<string, number>();
  const numberOf = (letter: string): number => {
    if (letter.length > 1 && !clusters.has(letter)) clusters.set(letter, -1 - clusters.size);
    return clusters.get(letter) ?? letter.charCodeAt(0);
  };
  words.forEach((word, id) => {
    if (word.length > length) spelt.set(lettersOf(word).map(numberOf), id * length);
    else for (let place = 0; place < length; place++) spelt[id * length + place] = word.charCodeAt(place);
  });
  return spelt;
}

/** For each word, the first word that is the same but for one place. `table` is working space. */
function firstAlike(spelt: Int32Array, length: number, place: number, table: Int32Array): Int32Array {
  const first = new Int32Array(spelt.length / length);
  const isAlike = (one: number, other: number): boolean => {
    for (let i = 0; i < length; i++)
      if (i !== place && spelt[one * length + i] !== spelt[other * length + i]) return false;
    return true;
  };
  table.fill(NONE);
  for (let id = 0; id < first.length; id++) {
    let hash = 0;
    for (let i = 0; i < length; i++)
      if (i !== place) hash = Math.imul(hash ^ (hash >>> 15) ^ spelt[id * length + i]!, 0x9e3779b1);
    let slot = (hash >>> 1) % table.length;
    while (table[slot] !== NONE && !isAlike(table[slot]!, id)) slot = (slot + 1) % table.length;
    if (table[slot] === NONE) table[slot] = id;
    first[id] = table[slot]!;
  }
  return first;
}

/** The members of each family of two or more. It makes no object for a word or a family, of which there may be millions. */
function findFamilies(words: readonly string[], length: number): Lists {
  const [spelt, table] = [spell(words, length), new Int32Array(2 * words.length + 1)];
  const [at, items] = [new Int32Array((spelt.length >> 1) + 1), new Int32Array(spelt.length)];
  let families = 0;
  for (let place = 0; place < length; place++) {
    const first = firstAlike(spelt, length, place, table);
    const [sizes, next] = [new Int32Array(words.length), new Int32Array(words.length)];
    for (let id = 0; id < words.length; id++) sizes[first[id]!]!++;
    for (let id = 0; id < words.length; id++) {
      if (sizes[id]! > 1) {
        next[id] = at[families]!;
        at[++families] = next[id]! + sizes[id]!;
      }
      if (sizes[first[id]!]! > 1) items[next[first[id]!]!++] = id;
    }
  }
  return { at: at.slice(0, families + 1), items: items.slice(0, at[families]) };
}

/** For each of `count` items, the lists that hold it. */
function inverted({ at, items }: Lists, count: number): Lists {
  const inverse = { at: new Int32Array(count + 1), items: new Int32Array(items.length) };
  for (let i = 0; i < items.length; i++) inverse.at[items[i]! + 1]!++;
  for (let item = 0; item < count; item++) inverse.at[item + 1]! += inverse.at[item]!;
  const next = inverse.at.slice();
  for (let list = 0; list + 1 < at.length; list++) {
    for (let i = at[list]!; i < at[list + 1]!; i++) inverse.items[next[items[i]!]!++] = list;
  }
  return inverse;
}

function neighbourLists(families: Lists, members: Lists): Lists | undefined {
  const words = families.at.length - 1;
  let pairs = 0;
  for (let family = 0; family + 1 < members.at.length; family++) {
    const size = members.at[family + 1]! - members.at[family]!;
    pairs += size * (size - 1);
  }
  if (pairs > Math.min(words * MOST_NEIGHBOURS.aWord, MOST_NEIGHBOURS.inAll)) return undefined;
  const [at, items] = [new Int32Array(words + 1), new Int32Array(pairs)];
  for (let word = 0, size = 0; word < words; at[++word] = size) {
    for (let f = families.at[word]!; f < families.at[word + 1]!; f++) {
      const family = families.items[f]!;
      for (let m = members.at[family]!; m < members.at[family + 1]!; m++) {
        if (members.items[m] !== word) items[size++] = members.items[m]!;
      }
    }
  }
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
  const members = findFamilies(words, length);
  const families = inverted(members, words.length);
  const rarity = new Uint32Array(words.map((word) => rarityOf(word)));
  const bars = [RARITY.rare, RARITY.offensive].map(
    (bar) => new Uint8Array(rarity.map((each) => (each >= bar ? BARRED : 0))),
  );
  const ids = new Map<string, number>();
  words.forEach((word, id) => ids.set(word, id));
  return { words, ids, rarity, bars, families, members, neighbours: neighbourLists(families, members) };
}

/** The words one step from a word. */
export function neighboursOf({ families, members }: LadderGraph, word: number): number[] {
  return listOf(families, word)
    .flatMap((family) => listOf(members, family))
    .filter((member) => member !== word);
}
