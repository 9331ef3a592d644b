import { createReadStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { bookRoutes, WordmillClient } from '@wordmill/contracts';
import { startStandalone } from '@wordmill/stack';
import { corpusFile } from './analysis-corpus';
import { machine, median, printTable } from './report';

const QUESTIONS = [
  ['First search, which indexes the book', 'concordance?q=harpoon'],
  ['Concordance of a word', 'concordance?q=whale'],
  ['Concordance of a phrase with a wildcard', 'concordance?q=the+*+whal*'],
  ['Concordance sorted by the next words', 'concordance?q=whale&sort=right'],
  ['Every line for that word as CSV', 'concordance?q=whale&format=csv'],
  ['Dispersion of three words', 'dispersion?q=whale,ahab,sea'],
  ['Collocates', 'collocates?q=whale'],
  ['Three-word phrases', 'phrases?size=3'],
  ['Characteristic words', 'keywords?against=english'],
  ['Measures', 'measures'],
  ['Puzzle sheet', 'sheet.html?seed=1'],
] as const;

async function millisecondsFor(url: string): Promise<number> {
  const started = performance.now();
  const response = await fetch(`${url}${url.includes('?') ? '&' : '?'}wait=280`);
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  await response.body!.pipeTo(new WritableStream());
  return Math.round(performance.now() - started);
}

async function residentMegabytes(url: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(/^\w*process_resident_memory_bytes\S* (\d+)/m.exec(metrics)![1]) / 1e6;
}

/** Asks about the novel again and again while two long scans run. */
async function delaysBeside(url: string): Promise<number[]> {
  const state = { scanning: true };
  const scans = Promise.all([2, 4].map((size) => millisecondsFor(`${url}/v1/books/large/phrases?size=${size}`)));
  void scans.finally(() => (state.scanning = false));
  const delays: number[] = [];
  for (; state.scanning; await sleep(100))
    delays.push(await millisecondsFor(`${url}/v1/books/novel/concordance?q=sea`));
  await scans;
  return delays;
}

/** `npm run bench -- research [megabytes | file]`: each kind of question over HTTP, in the one-process mode. */
export async function run([size = '100']: string[]): Promise<void> {
  const files = { novel: corpusFile(1), large: /^\d+$/.test(size) ? corpusFile(Number(size)) : size };
  const data = mkdtempSync(join(tmpdir(), 'wordmill-bench-'));
  const variables = { PORT: '0', WORDMILL_LINE_PORT: 'off', WORDMILL_DATA: data, WORDMILL_RATE_LIMIT: 'off' };
  const server = await startStandalone({ variables });
  try {
    const { url } = server;
    for (const [name, file] of Object.entries(files)) {
      const body = Readable.toWeb(createReadStream(file)) as ReadableStream;
      await new WordmillClient(url).call(bookRoutes.put, { params: { name }, query: { wait: 280 }, body });
    }
    const rows = [];
    for (const [title, question] of QUESTIONS) {
      const novel = await millisecondsFor(`${url}/v1/books/novel/${question}`);
      const large = await millisecondsFor(`${url}/v1/books/large/${question}`);
      rows.push([title, novel, large, Math.round(await residentMegabytes(url))]);
    }
    const sizes = Object.values(files).map((file) => `${(statSync(file).size / 1e6).toFixed(1)} MB (ms)`);
    console.log(`${machine()}\n`);
    printTable(['Question', ...sizes, 'Process memory after it (MB)'], rows);
    const delays = await delaysBeside(url);
    console.log(
      `A search of the novel beside two long scans: median ${median(delays)} ms, worst ${Math.max(...delays)} ms.`,
    );
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
}
