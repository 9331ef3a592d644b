import { englishWords } from '@wordmill/lexicon';
import { startStandalone } from '@wordmill/stack';
import { fetchText, inScratchFolder, upload } from './dictionary-system';
import { printTable } from './report';

const BOOKS = 1000;
const WORDS_A_BOOK = 20_000;
const ASKED_OF_A_BOOK = 30;
const CLIENTS = 8;

async function forEachBook(work: (book: number) => Promise<void>): Promise<void> {
  const client = async (_: unknown, first: number): Promise<void> => {
    for (let book = first; book < BOOKS; book += CLIENTS) await work(book);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

/** The memory of the one process once it has answered from every book of a large library. */
export function printLibraryMemory(): Promise<void> {
  const english = englishWords();
  const wordsOf = (book: number): string[] => english.slice(250 * book, 250 * book + WORDS_A_BOOK);
  return inScratchFolder(async (variables) => {
    const loading = await startStandalone({ variables });
    await forEachBook((book) => upload(loading.url, `book${book}`, wordsOf(book).join(' '))).finally(() =>
      loading.stop(),
    );

    const serving = await startStandalone({ variables });
    const metrics = await forEachBook(async (book) => {
      for (const word of wordsOf(book).filter((_, i) => i % Math.ceil(WORDS_A_BOOK / ASKED_OF_A_BOOK) === 0)) {
        const answer = await fetchText(`${serving.url}/v1/dictionary/${word}?books=book${book}`);
        if (!answer.includes('"valid":true')) throw new Error(`book${book} answered ${answer}`);
      }
    })
      .then(() => fetchText(`${serving.url}/metrics`))
      .finally(() => serving.stop());
    const gauge = (name: string): number => Number(new RegExp(`^${name}\\S* (\\S+)$`, 'm').exec(metrics)?.[1]);
    const megabytes = (name: string): number => Math.round(gauge(name) / 1e6);
    printTable(
      ['Open books', 'Filters and indexes, MB', 'Whole process, MB'],
      [
        [
          gauge('wordmill_dictionary_open_books'),
          megabytes('wordmill_dictionary_open_bytes'),
          megabytes('process_resident_memory_bytes'),
        ],
      ],
    );
  });
}
