// The module's exports: a piece of text goes in, and its words and sentences are counted.
import { Tally } from '../src/counting/tally';
import { BLOCK, context, countWords, signalsEnd, words } from './classify';
import { prepareLanes } from './lanes';
import { KINDS, MEMORY_END, RESULTS, SIGNALS, TEXT, TEXT_CAPACITY } from './layout';
import { isSmall, judgePlainStop, NO_PLAIN_END, NOT_PLAIN } from './plain-stops';
import { prepareTables } from './runs';
import { prepareRules } from './tables';

export { begin, drain } from './runs';

const tally = new Tally(context);

export function prepare(): void {
  memory.grow(i32(MEMORY_END >> 16) + 1 - memory.size());
  prepareLanes();
  prepareTables();
  prepareRules();
}

export function textAddress(): usize {
  return TEXT;
}

export function kindsAddress(): usize {
  return KINDS;
}

export function textCapacity(): usize {
  return TEXT_CAPACITY;
}

function countSentences(length: usize): void {
  store<u32>(signalsEnd, u32.MAX_VALUE);
  tally.begin(i32(TEXT - context.start));
  for (let at = SIGNALS; at < signalsEnd;) {
    const signal = usize(load<u32>(at));
    at += 4;
    const mark = load<u8>(signal);
    const followsWord = isSmall(signal - 1);
    // Only a time has a colon that matters.
    if (followsWord & u32(mark === 0x3a)) continue;
    const isStop = u32(mark === 0x2e) | u32(mark === 0x3f) | u32(mark === 0x21);
    const verdict = followsWord & isStop ? judgePlainStop(signal) : NOT_PLAIN;
    if (verdict === NOT_PLAIN) tally.signal(i32(signal - context.start));
    else tally.stopAfterWord(i32(signal - context.start), verdict !== NO_PLAIN_END);
    while (usize(load<u32>(at)) < verdict) at += 4;
  }
  tally.end(i32(TEXT + length - context.start));
  store<i32>(RESULTS, tally.sentences.count, 4);
  store<i32>(RESULTS, tally.sentences.edges, 8);
  store<i32>(RESULTS, tally.byPunctuation.count, 12);
  store<i32>(RESULTS, tally.byPunctuation.edges, 16);
}

/**
 * Scans the `length` bytes at `textAddress`, which have so many bytes of context `before` and `after` them. Gives the
 * address of five numbers: the words, and the count and the edges of either kind of sentence.
 */
export function scan(before: usize, length: usize, after: usize): usize {
  context.start = TEXT - before;
  context.length = i32(before + length + after);
  memory.fill(context.start - BLOCK, 0, BLOCK);
  memory.fill(TEXT + length + after, 0, 2 * BLOCK);
  // Spaces close the last run, and lie over the context for as long as that takes.
  memory.copy(RESULTS + BLOCK, TEXT + length, 2 * BLOCK);
  memory.fill(TEXT + length, 0x20, 2 * BLOCK);
  countWords(length);
  memory.copy(TEXT + length, RESULTS + BLOCK, 2 * BLOCK);
  store<u32>(RESULTS, words);
  countSentences(length);
  return RESULTS;
}
