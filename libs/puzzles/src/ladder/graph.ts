import { hasLetters, lettersOf } from '../letters';

/** How welcome a word is in a ladder that Wordmill chooses. The values add up along a ladder. */
export const RARITY = { common: 0, rare: 1, offensive: 1_000_000 } as const;
export type Rarity = (typeof RARITY)[keyof typeof RARITY];

/**
 * The neighbour index of the words of one length. Words that differ in one place alone share a *family*, such as
 * `c_ld`. Keeping families, not pairs, keeps the index and every search linear even when thousands of words share one.
 */
export interface LadderGraph {
  readonly words: readonly string[];
  readonly ids: ReadonlyMap<string, number>;
  readonly rarity: Uint32Array;
  /** Word `w` is in the families `families[familiesAt[w]]` up to `families[familiesAt[w + 1]]`. */
  readonly familiesAt: Int32Array;
  readonly families: Int32Array;
  /** Likewise the words of each family. */
  readonly membersAt: Int32Array;
  readonly members: Int32Array;
}

function flatten(lists: readonly (readonly number[])[]): [at: Int32Array, items: Int32Array] {
  const at = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (at[index + 1] = at[index]! + list.length));
  const items = new Int32Array(at[lists.length]!);
  lists.forEach((list, index) => items.set(list, at[index]));
  return [at, items];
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

  const [familiesAt, families] = flatten(familiesOf);
  const [membersAt, members] = flatten(membersOf);
  const ids = new Map(words.map((word, id) => [word, id]));
  return { words, ids, rarity: Uint32Array.from(words, rarityOf), familiesAt, families, membersAt, members };
}

/** The words one step from a word. */
export function neighboursOf({ familiesAt, families, membersAt, members }: LadderGraph, word: number): number[] {
  return [...families.subarray(familiesAt[word], familiesAt[word + 1])]
    .flatMap((family) => [...members.subarray(membersAt[family], membersAt[family + 1])])
    .filter((member) => member !== word);
}
