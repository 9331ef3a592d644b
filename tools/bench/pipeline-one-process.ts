import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Book } from '@wordmill/contracts';
import { fetchText, upload } from './dictionary-system';
import { cpuSeconds, type JobTimes, peakMegabytes, quiet, timeCommand, timeJob, withWordmill } from './pipeline-job';
import { median, printTable } from './report';

const SMALL_BOOK_LENGTH = 2000;
const CLIENTS = 8;
/** The first also starts a thread, and indexes every book. */
const QUESTIONS = [
  'concordance?q=father',
  'concordance?q=the',
  'collocates?q=night',
  'matrix?words=100',
  'phrases?size=2',
];

/** From the first byte of an upload to `ready` in one process, in turn with `wc -w`. */
export function printOneProcess(path: string, count: number): Promise<void> {
  return withWordmill('one process', {}, async (services) => {
    const program = services.programs[0]!;
    const rounds: (JobTimes & { wc: number; cpu: number })[] = [];
    while (rounds.length <= count) {
      await quiet(services);
      const { seconds: wc } = await timeCommand(['wc', '-w', path]);
      const before = cpuSeconds(program);
      rounds.push({ wc, ...(await timeJob(services.url, path)), cpu: cpuSeconds(program) - before });
    }
    const row = (some: typeof rounds): string[] =>
      [
        some.map(({ wc }) => wc),
        some.map(({ upload }) => upload),
        some.map(({ analysis }) => analysis),
        some.map(({ cpu }) => cpu),
        some.map(({ wc, upload, analysis }) => (upload + analysis) / wc),
      ].map((values) => median(values).toFixed(2));
    printTable(
      ['One process, seconds', '`wc -w`', 'Upload', 'Then to ready', 'CPU', 'Against `wc -w`'],
      [
        ['Its first book', ...row(rounds.slice(0, 1))],
        ['Later ones', ...row(rounds.slice(1))],
      ],
    );
    console.log(`Peak memory: ${peakMegabytes(program)} MB\n`);
  });
}

async function asOneForm(url: string, texts: readonly string[]): Promise<void> {
  const body = new FormData();
  for (const [i, text] of texts.entries()) body.append('file', new Blob([text]), `${i}.txt`);
  const { books } = JSON.parse(await fetchText(`${url}/v1/books?wait=800`, { method: 'POST', body })) as {
    books: Book[];
  };
  if (books.some(({ status }) => status !== 'ready')) throw new Error('A small book did not get ready.');
}

async function oneByOne(url: string, texts: readonly string[]): Promise<void> {
  const waiting = texts.entries();
  const client = async (): Promise<void> => {
    for (const [i, text] of waiting) await upload(url, `${i}.txt`, text);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

/** Many short passages of a file, each a book, until all are ready; and then questions about them all. */
export async function printSmallBooks(path: string, count: number): Promise<void> {
  const whole = (await buffer(createReadStream(path, { end: 2 * count * SMALL_BOOK_LENGTH }))).toString();
  const texts = Array.from(
    { length: count },
    (_, i) => `${i} ${whole.slice(i * SMALL_BOOK_LENGTH, (i + 1) * SMALL_BOOK_LENGTH)}`,
  );
  const rows: string[][] = [];
  for (const [way, send] of [
    ['One form', asOneForm],
    [`A request each, ${CLIENTS} at a time`, oneByOne],
  ] as const) {
    await withWordmill('one process', {}, async (services) => {
      await quiet(services);
      const [began, before] = [performance.now(), cpuSeconds(services.programs[0]!)];
      await send(services.url, texts);
      const seconds = [(performance.now() - began) / 1000, cpuSeconds(services.programs[0]!) - before];
      for (const question of QUESTIONS) {
        const asked = performance.now();
        await fetchText(`${services.url}/v1/corpus/${question}&prefix=`);
        seconds.push((performance.now() - asked) / 1000);
      }
      rows.push([way, ...seconds.map((value) => value.toFixed(2))]);
    });
  }
  printTable([`${count} small books, one process`, 'Seconds to ready', 'CPU seconds', ...QUESTIONS], rows);
}
