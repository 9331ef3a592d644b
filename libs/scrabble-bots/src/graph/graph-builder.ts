import { bitOf, END, type WordGraph } from './word-graph';

const FIELDS = 3;
const [CHILD, SIBLING, LETTER] = [0, 1, 2];
const WORD_ENDS = 1 << 8;
const LETTER_BITS = WORD_ENDS - 1;

/**
 * Collects words, in any order and with repeats, in a trie, and then merges the trie's equal branches.
 * Siblings are linked from the highest letter down, so that a sorted list always finds its letter first.
 */
export class GraphBuilder {
  /** How many different words have been added. */
  words = 0;
  private trie = new Int32Array(FIELDS * 4096);
  private size = FIELDS;

  /** Adds the word spelt by the first `length` letter numbers. */
  add(letters: Uint8Array, length: number): void {
    this.reserve(length);
    const trie = this.trie;
    let node = 0;
    for (let i = 0; i < length; i++) {
      const letter = letters[i]!;
      let link = node + CHILD;
      node = trie[link]!;
      while (node !== 0 && (trie[node + LETTER]! & LETTER_BITS) > letter) {
        link = node + SIBLING;
        node = trie[link]!;
      }
      if (node !== 0 && (trie[node + LETTER]! & LETTER_BITS) === letter) continue;
      trie[this.size + SIBLING] = node;
      trie[this.size + LETTER] = letter;
      node = trie[link] = this.size;
      this.size += FIELDS;
    }
    if ((trie[node + LETTER]! & WORD_ENDS) === 0) this.words++;
    trie[node + LETTER]! |= WORD_ENDS;
  }

  /** The smallest graph of the words added. It uses the trie up, so call it once. */
  finish(): WordGraph {
    const { trie, size } = this;
    const nodes = size / FIELDS;
    const cells = new Int32Array(2 * nodes + 1);
    const labels = new Uint8Array(cells.length);
    const known = new Int32Array(2 ** Math.ceil(Math.log2(1.25 * nodes + 1)));
    let used = 1;
    // A child is made after its parent, so going backwards meets it first. Its CHILD field then takes its graph node.
    for (let node = size - FIELDS; node >= 0; node -= FIELDS) {
      const hash = this.write(node, cells, labels, used);
      let slot = hash & (known.length - 1);
      while (known[slot] !== 0 && !sameNode(cells, labels, known[slot]!, used)) slot = (slot + 1) & (known.length - 1);
      if (known[slot] === 0) {
        known[slot] = used;
        used += 1 + labels[used]!;
      }
      trie[node + CHILD] = known[slot]!;
    }
    return { cells: cells.slice(0, used), labels: labels.slice(0, used), root: trie[CHILD]! };
  }

  /** Writes a trie node as a graph node at `at`, and returns its hash. */
  private write(node: number, cells: Int32Array, labels: Uint8Array, at: number): number {
    const trie = this.trie;
    let edges = 0;
    for (let child = trie[node + CHILD]!; child !== 0; child = trie[child + SIBLING]!) edges++;
    labels[at] = edges;
    let mask = trie[node + LETTER]! & WORD_ENDS ? END : 0;
    let hash = mask >>> 31;
    for (let child = trie[node + CHILD]!; child !== 0; child = trie[child + SIBLING]!, edges--) {
      const letter = trie[child + LETTER]! & LETTER_BITS;
      mask |= bitOf(letter);
      labels[at + edges] = letter;
      cells[at + edges] = trie[child + CHILD]!;
      hash = Math.imul(hash ^ (trie[child + CHILD]! << 8) ^ (letter << 1), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    cells[at] = mask;
    return hash;
  }

  private reserve(nodes: number): void {
    const needed = this.size + FIELDS * nodes;
    if (needed <= this.trie.length) return;
    const larger = new Int32Array(2 * needed);
    larger.set(this.trie);
    this.trie = larger;
  }
}

function sameNode(cells: Int32Array, labels: Uint8Array, a: number, b: number): boolean {
  for (let i = 0; i <= labels[a]!; i++)
    if (cells[a + i] !== cells[b + i] || labels[a + i] !== labels[b + i]) return false;
  return true;
}
