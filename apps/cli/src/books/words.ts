import { type AnswerOf, bookRoutes } from '@wordmill/contracts';
import { csvHeader, csvRows } from '@wordmill/research';
import { printNotices } from '../terminal/open-text';
import type { WordsFlags } from './command';
import { grouped, printColumns, printJson } from './print';
import { withServer } from './server';

const WORDS_PER_PAGE = 100_000;

export function words(name: string, flags: WordsFlags): Promise<void> {
  const { limit = Infinity, stopwords } = flags;
  return withServer(flags, async (client) => {
    let answer: AnswerOf<typeof bookRoutes.words> | undefined;
    do {
      const before = answer?.words ?? [];
      const query = {
        stopwords,
        cursor: answer?.next ?? undefined,
        limit: Math.min(WORDS_PER_PAGE, limit - before.length),
      };
      const page = await client.call(bookRoutes.words, { params: { name }, query });
      answer = { ...page, words: before.concat(page.words) };
    } while (answer.next !== null && answer.words.length < limit);

    if (flags.json) return printJson(answer);
    printNotices(answer.notices);
    if (flags.csv)
      process.stdout.write(
        csvHeader(['word', 'count']) + csvRows(answer.words.map(({ word, count }) => [word, count])),
      );
    else printColumns(answer.words.map(({ word, count }) => [grouped(count), word]));
  });
}
