import { readFileSync } from 'node:fs';
import { crack, decode, learnLanguage, LetterModel, oppositeKey, rankKeys, type WordSample } from '@wordmill/cipher';
import { builtFile } from '@wordmill/runtime';
import { EXIT, orFail } from '../terminal/exit';
import { piecesOf, type StepFlags, takeAll, takeHead, textOf, writeStepped } from './filter';

export type CrackFlags = Omit<StepFlags, 'key'> & Readonly<{ book?: string[] }>;

const CANDIDATES = 5;
const HEAD_BYTES = 64 * 1024;
const PREVIEW_LENGTH = 60;
const WORDS_LEARNT = 20_000;

async function sampleOfBook(file: string): Promise<WordSample> {
  const { countFile } = await import('../analyse/count-text');
  const ranked = (await countFile(file)).counted.stats(WORDS_LEARNT).top;
  return { words: ranked.map(({ word }) => word), counts: ranked.map(({ count }) => count) };
}

/** `wordmill crack`. The key is found from the head of the input, and the rest streams through. */
export async function crackText(file: string | undefined, flags: CrackFlags): Promise<void> {
  const model = flags.book
    ? orFail(learnLanguage(await Promise.all(flags.book.map(sampleOfBook))))
    : LetterModel.fromBytes(readFileSync(builtFile('apps', 'cli', 'english-letters.bin')));
  const pieces = piecesOf(file, flags.message);
  if (flags.json) {
    const answer = crack(textOf(takeAll(pieces)), model, { uppercase: flags.uppercase, limit: CANDIDATES });
    console.log(JSON.stringify(answer));
    if (answer.notice) process.exitCode = EXIT.notFound;
    return;
  }

  const head = takeHead(pieces, HEAD_BYTES);
  const text = textOf(Buffer.concat(head));
  const { keys, notice } = rankKeys(text, model, flags);
  const opening = text.slice(0, PREVIEW_LENGTH).replace(/[\s\p{Cc}]+/gu, ' ');
  for (const { key, confidence } of keys.slice(0, notice ? CANDIDATES : 1)) {
    const preview = notice ? `: ${decode(opening, key, flags)}` : '';
    console.error(`Key ${key}, ${Math.floor(confidence * 100)}% sure${preview}`);
  }
  if (notice) {
    console.error(`Note: ${notice}`);
    process.exitCode = EXIT.notFound;
  }
  writeStepped([head, pieces], oppositeKey(keys[0]!.key), flags);
  if (flags.message !== undefined) console.log();
}
