import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_BATCH_WORDS } from '@wordmill/contracts';
import { Program, startServers, startServices } from '@wordmill/stack';
import { type Load, rateOf } from './dictionary-load';
import { fetchText, inScratchFolder, upload } from './dictionary-system';
import { median, printTable } from './report';

const ROUNDS = 5;
const SECONDS = 2;
const CONNECTIONS = 64;

const BARE_SERVER = `
  require('node:http').createServer((request, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ word: 'whale', valid: true, source: 'hot' }));
  }).listen(0, '127.0.0.1', function () { console.log('port', this.address().port); });`;

async function compare(url: string, bareUrl: string, words: readonly string[]): Promise<void> {
  const hotPath = '/v1/dictionary/whale?books=novel';
  for (let ask = 0; ask < 5; ask++) await fetchText(url + hotPath).then(() => sleep(200));
  const hot: Load = { url, connections: CONNECTIONS, expected: /"hot"}$/, next: () => [hotPath] };
  // Every word is new, so none becomes hot; nearly all are answered by the Bloom filter, with no read.
  let serial = 0;
  const batch = JSON.stringify({ books: ['novel'], words: [...new Set(words)].slice(0, MAX_BATCH_WORDS) });
  const loads: [name: string, wordsEach: number, load: Load][] = [
    ['bare node:http', 1, { ...hot, url: bareUrl }],
    ['hot word', 1, hot],
    [
      'across the broker',
      1,
      { ...hot, expected: /"(bloom|index)"}$/, next: () => [`/v1/dictionary/w${serial++}?books=novel`] },
    ],
    [
      'batches',
      MAX_BATCH_WORDS,
      { url, connections: 4, expected: /true]}$/, next: () => ['/v1/dictionary/lookups', batch] },
    ],
  ];

  const rounds = loads.map((): number[] => []);
  // Round 0 warms the compilers up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [i, [, wordsEach, load]] of loads.entries()) rounds[i]!.push(wordsEach * (await rateOf(load, SECONDS)));
  }
  const rates = rounds.map((measured) => median(measured.slice(1)));
  const rows = loads.map(([name], i) => [name, Math.round(rates[i]!), (rates[i]! / rates[1]!).toFixed(2)]);
  printTable(['Over HTTP', 'Words a second', '× hot'], rows);
}

/** Measures hot words, words that cross the broker, batches and a bare server, in turn, in distributed mode. */
export function printHttpRates(novel: string, words: readonly string[]): Promise<void> {
  return inScratchFolder(async (variables, folder) => {
    const servers = await startServers(folder);
    const bare = new Program('bare server', [process.execPath, '-e', BARE_SERVER]);
    const services = await startServices({ variables: { ...variables, ...servers.urls } });
    try {
      await upload(services.url, 'novel', novel);
      await compare(services.url, `http://127.0.0.1:${(await bare.printed(/port (\d+)/))[1]!}`, words);
    } finally {
      await Promise.all([services.stop(), bare.stop()]);
      await servers.stop();
    }
  });
}
