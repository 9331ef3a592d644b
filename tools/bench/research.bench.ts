import { spawnSync } from 'node:child_process';
import { createReadStream, statSync } from 'node:fs';
import { get } from 'node:http';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { bookRoutes, WordmillClient } from '@wordmill/contracts';
import { seededRandom, shuffled } from '@wordmill/kernel';
import { startStandalone } from '@wordmill/stack';
import { corpusFile, filesAt, joined } from './analysis-corpus';
import { inScratchFolder } from './dictionary-system';
import { machine, median, printTable } from './report';

type Draw = 'rare' | 'middling' | 'commonest' | 'phrase' | 'prefix';
type Terms = Record<Draw, string[]>;

const ROUNDS = 9;
const WARM_UP_ROUNDS = 3;

/** Each kind of question: its title, its route and options, and what it is asked about. */
const QUESTIONS: readonly (readonly [string, string, Draw])[] = [
  ['Concordance, a rare word', 'concordance?', 'rare'],
  ['Concordance, a middling word', 'concordance?', 'middling'],
  ['Concordance, one of the commonest', 'concordance?', 'commonest'],
  ['Dispersion, a middling word', 'dispersion?', 'middling'],
  ['Dispersion, one of the commonest', 'dispersion?', 'commonest'],
  ['A phrase', 'concordance?', 'phrase'],
  ['A prefix', 'concordance?', 'prefix'],
  ['Sorted concordance', 'concordance?sort=right&', 'middling'],
  ['Collocates', 'collocates?', 'middling'],
];

/** How long a request takes to its last byte. `fetch` would add a millisecond or two of its own. */
function timed(url: string): Promise<{ ms: number; body: string }> {
  const started = performance.now();
  return new Promise((resolve, reject) => {
    get(url, (response) => {
      const pieces: Buffer[] = [];
      response.on('data', (piece: Buffer) => pieces.push(piece));
      response.on('end', () => {
        const [ms, body] = [performance.now() - started, Buffer.concat(pieces).toString()];
        if (response.statusCode === 200) resolve({ ms, body });
        else reject(new Error(`${url}: ${body}`));
      });
    }).on('error', reject);
  });
}

function commandMs(command: string, args: readonly string[]): number {
  const started = performance.now();
  const { error } = spawnSync(command, args, { env: { ...process.env, LC_ALL: 'C.UTF-8' } });
  if (error) throw new Error(`This benchmark needs ${command} on the PATH.`);
  return performance.now() - started;
}

/** Words to ask about, none of them twice: of 20 to 100 hits in a copy of the text, of 1,000 to 10,000, and the commonest. */
async function termsOf(corpus: string, copies: number): Promise<Terms> {
  const { words } = JSON.parse((await timed(corpus.replace('?', 'words?limit=100000&'))).body) as {
    words: { word: string; count: number }[];
  };
  const plain = words.filter(({ word }) => /^[\p{L}]+$/u.test(word));
  const between = (least: number, most: number): string[] =>
    shuffled(
      plain.filter(({ count }) => count >= least && count <= most).map(({ word }) => word),
      seededRandom(least),
    );
  const middling = between(1000, 10_000);
  const commonest = plain.slice(0, 2 * (ROUNDS + WARM_UP_ROUNDS)).map(({ word }) => word);
  return {
    rare: between(20 * copies, 100 * copies),
    middling,
    commonest,
    phrase: middling.map((word) => `${commonest[0]!} ${word}`),
    prefix: middling.filter((word) => word.length > 5).map((word) => `${word.slice(0, 5)}*`),
  };
}

/** Asks each question in turn with ripgrep, and gives the medians of both. */
async function race(corpus: string, terms: Terms, path: string): Promise<{ ms: number; ripgrep: number }[]> {
  const results = [];
  for (const [, question, draw] of QUESTIONS) {
    const [ours, theirs] = [[] as number[], [] as number[]];
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      const term = terms[draw].pop();
      if (term === undefined) throw new Error('The text is too short to have enough words to ask about.');
      const { ms } = await timed(`${corpus.replace('?', question)}&q=${encodeURIComponent(term)}`);
      if (round < 0) continue;
      ours.push(ms);
      theirs.push(commandMs('rg', ['-ciw', term.replace('*', '\\w*'), path]));
    }
    results.push({ ms: median(ours), ripgrep: median(theirs) });
  }
  return results;
}

async function residentMegabytes(url: string): Promise<number> {
  return Number(/^\w*process_resident_memory_bytes\S* (\d+)/m.exec((await timed(`${url}/metrics`)).body)![1]) / 1e6;
}

/** Searches again and again while two long questions run. */
async function delaysBeside(corpus: string, words: readonly string[]): Promise<number[]> {
  const state = { scanning: true };
  const scans = Promise.all([2, 4].map((size) => timed(corpus.replace('?', `phrases?size=${size}&`))));
  void scans.finally(() => (state.scanning = false));
  const delays: number[] = [];
  for (; state.scanning; await sleep(100)) {
    delays.push((await timed(`${corpus.replace('?', 'concordance?')}&q=${words[delays.length % words.length]!}`)).ms);
  }
  await scans;
  return delays;
}

async function measure(title: string, files: readonly string[], path: string, data: string, copies = 1): Promise<void> {
  const variables = { PORT: '0', WORDMILL_LINE_PORT: 'off', WORDMILL_DATA: data, WORDMILL_RATE_LIMIT: 'off' };
  const server = await startStandalone({ variables });
  try {
    const { url } = server;
    const corpus = `${url}/v1/corpus/?prefix=&wait=3600`;
    for (const file of files) {
      const body = Readable.toWeb(createReadStream(file)) as ReadableStream;
      await new WordmillClient(url).call(bookRoutes.put, {
        params: { name: basename(file) },
        query: { wait: 280 },
        body,
      });
    }
    const first = (await timed(corpus.replace('?', 'concordance?q=garden&'))).ms;
    const terms = await termsOf(corpus, copies);
    // What the workers do behind `ready` is given time to end.
    await sleep(3000);
    const wc = median([1, 2, 3].map(() => commandMs('wc', ['-w', ...files])));
    const raced = await race(corpus, terms, path);
    const megabytes = await residentMegabytes(url);
    const phrases = (await timed(corpus.replace('?', 'phrases?size=3&'))).ms;
    const row = (question: string, ms: number, peer: string, peerMs: number): (string | number)[] => [
      question,
      ms.toFixed(1),
      `${peer} ${peerMs.toFixed(0)}`,
      (ms / peerMs).toFixed(2),
    ];
    printTable(
      [title, 'Wordmill (ms)', 'Peer (ms)', 'Ratio'],
      [
        row('A search the moment it is ready', first, 'wc -w', wc),
        ...raced.map(({ ms, ripgrep }, i) => row(QUESTIONS[i]![0], ms, 'rg', ripgrep)),
        row('Three-word phrases', phrases, 'wc -w', wc),
      ],
    );
    const delays = await delaysBeside(corpus, terms.rare);
    console.log(`The process held ${megabytes.toFixed(0)} MB after the searches.`);
    console.log(
      `A search beside two long questions: median ${median(delays).toFixed(0)} ms, worst ${Math.max(...delays).toFixed(0)} ms.\n`,
    );
  } finally {
    await server.stop();
  }
}

/**
 * `npm run bench -- research [megabytes | file | folder] [copies]`: questions over HTTP, in one process, against
 * ripgrep and `wc -w`. A folder is measured as many books, and then joined as one, `copies` times over.
 */
export async function run([source = '80', copies = '1']: string[]): Promise<void> {
  const path = /^\d+$/.test(source) ? corpusFile(Number(source)) : source;
  const files = filesAt(path);
  await inScratchFolder(async (_, folder) => {
    console.log(`${machine()}\n`);
    if (files.length > 1 && copies === '1') await measure(`${files.length} books`, files, path, join(folder, 'many'));
    const one = joined(path, Number(copies), join(folder, 'joined.txt'));
    const title = `One file of ${(statSync(one).size / 1e6).toFixed(0)} MB`;
    await measure(title, [one], one, join(folder, 'one'), Number(copies));
  });
}
