import { readFileSync } from 'node:fs';
import { Puzzler } from '@wordmill/games';
import { pick, seededRandom } from '@wordmill/kernel';
import { englishWords, type Vocabulary } from '@wordmill/lexicon';
import { hasLetters, lettersOf } from '@wordmill/puzzles';
import { UndirectedGraph } from 'graphology';
import { bidirectional } from 'graphology-shortest-path/unweighted';
import { machine, median, printTable } from './report';

const LETTERS = 5;
const PAIRS = 2000;
const ROUNDS = 9;

function graphologyOf(words: readonly string[]): UndirectedGraph {
  const graph = new UndirectedGraph();
  const families = new Map<string, string[]>();
  for (const word of words) {
    graph.addNode(word);
    for (let place = 0; place < LETTERS; place++) {
      const pattern = lettersOf(word).with(place, '_').join('');
      const family = families.get(pattern) ?? [];
      for (const other of family) graph.addEdge(word, other);
      families.set(pattern, [...family, word]);
    }
  }
  return graph;
}

/** Milliseconds of CPU, which a busy machine disturbs less than the clock. */
function timed<T>(work: () => T): [result: T, ms: number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

/** Shortest ladders between seeded pairs of five-letter words: those of `english`, or of a file with one a line. */
export function run([file]: string[]): void {
  const vocabulary = file === undefined ? englishWords() : readFileSync(file, 'utf8').toLowerCase().split(/\s+/);
  const words = [...new Set(vocabulary)].filter((word) => hasLetters(word, LETTERS));
  const all = (): Vocabulary => ({ words, counts: words.map(() => 1) });
  const ours = new Puzzler([{ builtIn: false, language: 'en', all, ofLength: all }]);
  // The first question builds the index.
  const [, ourBuild] = timed(() => ours.solveLadder({ from: words[0]!, to: words[0]! }));
  const [theirs, theirBuild] = timed(() => graphologyOf(words));
  const random = seededRandom('ladder benchmark');
  const pairs = Array.from({ length: PAIRS }, () => ({ from: pick(words, random), to: pick(words, random) }));

  const [ourTimes, theirTimes]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const [found, ourMs] = timed(() => pairs.map((pair) => ours.solveLadder(pair)));
    const [expected, theirMs] = timed(() => pairs.map(({ from, to }) => bidirectional(theirs, from, to)));
    const lengths = found.map((result) => (result.ok ? result.value.path?.length : NaN));
    const wrong = pairs.find((_, i) => lengths[i] !== expected[i]?.length);
    if (wrong) throw new Error(`The two searches disagree on ${wrong.from} to ${wrong.to}.`);
    ourTimes.push((ourMs * 1000) / PAIRS);
    theirTimes.push((theirMs * 1000) / PAIRS);
  }

  const [ourMedian, theirMedian] = [median(ourTimes), median(theirTimes)];
  console.log(
    `${words.length} words, ${theirs.size} edges, ${PAIRS} pairs, median of ${ROUNDS} rounds; ${machine()}\n`,
  );
  printTable(
    ['', 'Index (ms)', 'A ladder (µs)', 'Speed'],
    [
      ['graphology, bidirectional', theirBuild.toFixed(0), theirMedian.toFixed(1), '1×'],
      ['Wordmill', ourBuild.toFixed(0), ourMedian.toFixed(1), `${(theirMedian / ourMedian).toFixed(1)}×`],
    ],
  );
}
