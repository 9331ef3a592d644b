import { setTimeout as sleep } from 'node:timers/promises';
import { bookRoutes, gameRoutes, WordmillClient } from '@wordmill/contracts';
import type { ServerUrls, Services } from '@wordmill/stack';
import { corpusFile } from './analysis-corpus';
import { fetchText } from './dictionary-system';
import { peakMegabytes, timeJob, uploadFile, withWordmill } from './pipeline-job';
import { median, printTable } from './report';

const PAUSE_MS = { lookUp: 20, move: 100, book: 1000 };

/** Repeats a request until `work` is over, and gives its median and its slowest time in milliseconds. */
async function during(
  work: Promise<unknown>,
  pauseMs: number,
  ask: (turn: number) => Promise<unknown>,
): Promise<string> {
  const over = work.then(() => true);
  const times: number[] = [];
  do {
    const began = performance.now();
    await ask(times.length);
    times.push(performance.now() - began);
  } while (!(await Promise.race([over, sleep(pauseMs, false)])));
  return `${Math.round(median(times))} / ${Math.round(Math.max(...times))}`;
}

async function measure({ url, programs }: Services, path: string): Promise<(string | number)[]> {
  const client = new WordmillClient(url);
  const novel = corpusFile(1);
  const body = { kind: 'shuffle', players: [{ name: 'One' }, { name: 'Two' }] } as const;
  const { game, seats } = await client.call(gameRoutes.create, { body: { ...body, players: [...body.players] } });

  const job = timeJob(url, path);
  const times = await Promise.all([
    during(job, PAUSE_MS.book, async () => {
      const { name } = await uploadFile(url, 'novel', novel);
      await client.call(bookRoutes.get, { params: { name }, query: { wait: 600 } });
    }),
    // A new word each time, so that no cache answers.
    during(job, PAUSE_MS.lookUp, (turn) => fetchText(`${url}/v1/dictionary/word${turn}`)),
    during(job, PAUSE_MS.move, (turn) =>
      client.call(gameRoutes.move, { params: game, body: { type: 'reveal' }, bearer: seats[turn % 2]!.token }),
    ),
  ]);
  const { upload, analysis } = await job;
  const peaks = ['standalone', 'gateway', 'analysis-worker'].flatMap((app) => {
    const found = programs.filter(({ name }) => name === app).map(peakMegabytes);
    return found.length > 0 ? `${app} ${Math.max(...found)}` : [];
  });
  return [(upload + analysis).toFixed(1), ...times, peaks.join(', ')];
}

/** What other users feel while a large book is uploaded and analysed, in both modes. */
export async function printFairness(path: string, servers: ServerUrls): Promise<void> {
  const rows: (string | number)[][] = [];
  await withWordmill(
    'one process',
    {},
    async (services) => void rows.push(['One process', ...(await measure(services, path))]),
  );
  await withWordmill(
    2,
    { ...servers },
    async (services) => void rows.push(['Two workers', ...(await measure(services, path))]),
  );
  console.log('While the large book goes in (median / slowest):\n');
  printTable(['Mode', 'Large book, s', '1 MB book, ms', 'Look-up, ms', 'Move, ms', 'Peak MB'], rows);
}
