import { ok, type Result } from '@wordmill/kernel';
import { checkHeader, damaged, type Format, type FormatRefusal, stampHeader } from '@wordmill/lexicon';
import type { Lexicon } from './lexicon';
import { bitOf, END, type WordGraph } from './word-graph';

/*
 * Little-endian throughout. After the name and version: the numbers of letters and of words, then the length and root
 * of each of the `GRAPHS`, 32 bits each. Then the letters in UTF-16, and each graph's cells (32 bits) and labels (8).
 */
const FORMAT: Format = { name: 'word graph', magic: 'WMWG', version: 2, headerBytes: 48 };
const [LETTERS_AT, WORDS_AT] = [8, 12];
const GRAPHS = ['all', 'common', 'featured', 'shunned'] as const;
const GRAPHS_AT = GRAPHS.map((_, index) => 16 + 8 * index);
const BYTES_PER_CELL = 5;

/** Part of a stored graph's key, so that releases which write different files never read each other's. */
export const LEXICON_FILE_VERSION = FORMAT.version;

/** A lexicon as a file. */
export function writeLexicon(lexicon: Lexicon): Uint8Array {
  const { letters, size } = lexicon;
  const cellCount = GRAPHS.reduce((sum, name) => sum + lexicon[name].cells.length, 0);
  const file = new Uint8Array(FORMAT.headerBytes + 2 * letters.length + BYTES_PER_CELL * cellCount);
  const view = stampHeader(FORMAT, file);
  let at = FORMAT.headerBytes;
  view.setUint32(LETTERS_AT, letters.length, true);
  view.setUint32(WORDS_AT, size, true);
  for (let i = 0; i < letters.length; i++, at += 2) view.setUint16(at, letters.charCodeAt(i), true);

  const writeGraph = ({ cells, labels, root }: WordGraph, header: number): void => {
    view.setUint32(header, cells.length, true);
    view.setUint32(header + 4, root, true);
    for (let i = 0; i < cells.length; i++, at += 4) view.setInt32(at, cells[i]!, true);
    file.set(labels, at);
    at += labels.length;
  };
  GRAPHS.forEach((name, index) => writeGraph(lexicon[name], GRAPHS_AT[index]!));
  return file;
}

/** Whether each node's mask agrees with its labels and its edges lead to earlier nodes, so that every walk ends. */
function isSound({ cells, labels, root }: WordGraph, letters: number): boolean {
  const isNode = new Uint8Array(cells.length);
  for (let node = 0; node < cells.length; node += 1 + labels[node]!) {
    let mask = cells[node]! & END;
    for (let edge = node + 1, previous = -1; edge <= node + labels[node]!; previous = labels[edge++]!) {
      if (edge >= cells.length || labels[edge]! <= previous || labels[edge]! >= letters) return false;
      if (isNode[cells[edge]!] !== 1) return false;
      mask |= bitOf(labels[edge]!);
    }
    if (mask !== cells[node]) return false;
    isNode[node] = 1;
  }
  return cells[0] === 0 && isNode[root] === 1;
}

/** The lexicon in a file, which is checked throughout. */
export function readLexicon(file: Uint8Array): Result<Lexicon, FormatRefusal> {
  const header = checkHeader(FORMAT, file);
  if (!header.ok) return header;
  const view = header.value;
  const letterCount = view.getUint32(LETTERS_AT, true);
  const cellCount = GRAPHS_AT.reduce((sum, at) => sum + view.getUint32(at, true), 0);
  if (file.length !== FORMAT.headerBytes + 2 * letterCount + BYTES_PER_CELL * cellCount) {
    return damaged(FORMAT, 'its length does not match its header');
  }
  let [at, letters] = [FORMAT.headerBytes, ''];
  for (let i = 0; i < letterCount; i++, at += 2) letters += String.fromCharCode(view.getUint16(at, true));

  const readGraph = (header: number): WordGraph => {
    const cells = new Int32Array(view.getUint32(header, true));
    for (let i = 0; i < cells.length; i++, at += 4) cells[i] = view.getInt32(at, true);
    const labels = new Uint8Array(file.subarray(at, (at += cells.length)));
    return { cells, labels, root: view.getUint32(header + 4, true) };
  };
  const graphs = GRAPHS_AT.map(readGraph);
  if (!graphs.every((graph) => isSound(graph, letterCount))) return damaged(FORMAT, 'its nodes do not fit together');
  const [all, common, featured, shunned] = graphs as [WordGraph, WordGraph, WordGraph, WordGraph];
  return ok({ letters, size: view.getUint32(WORDS_AT, true), all, common, featured, shunned });
}
