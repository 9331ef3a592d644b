import { pick, seededRandom } from '@wordmill/kernel';

/** The pieces of a text, without end. */
export type Shape = () => Iterable<string>;

const PIECE_LENGTH = 100_000;

function repeated(unit: string): Shape {
  return function* () {
    for (const piece = unit.repeat(Math.ceil(PIECE_LENGTH / unit.length)); ;) yield piece;
  };
}

function numbered(wordOf: (serial: number) => string): Shape {
  return function* () {
    for (let first = 0; ; first += 1000) yield Array.from({ length: 1000 }, (_, i) => `${wordOf(first + i)} `).join('');
  };
}

/** `an` and `c0` are alike to the hash `31 * h + c`, so all words made of as many of them are too. */
function colliding(serial: number): string {
  return Array.from({ length: 14 }, (_, bit) => ((serial >> bit) & 1 ? 'an' : 'c0')).join('');
}

/** Words whose first eight bytes and next four add up to the same number, which is all that the hot table hashes. */
function sharingHotSlot(serial: number): string {
  const steps = [0, 1, 2, 3].map((place) => Math.floor(serial / 26 ** place) % 26);
  return String.fromCharCode(
    ...steps.map((step) => 0x61 + step),
    0x77,
    0x6f,
    0x72,
    0x64,
    ...steps.map((step) => 0x7a - step),
  );
}

function* unpunctuatedChinese(): Iterable<string> {
  const random = seededRandom('shapes');
  const words = '我们 今天 去 北京 看 朋友 他 说 的 时候 已经 没有 山上 一个 老人 走 来'.split(' ');
  for (;;) yield `${Array.from({ length: 10_000 }, () => pick(words, random)).join('')}\n`;
}

/** Texts that would make a careless counter quadratic, each with the megabytes to try. */
export const SHAPES: readonly (readonly [name: string, megabytes: number, shape: Shape])[] = [
  ['words with no white space', 100, repeated('one,two;Three-four.')],
  ['one run of letters', 100, repeated('a')],
  ['full stops', 100, repeated('.')],
  ['line breaks', 20, repeated('\n')],
  ['initials', 20, repeated('a. B. ')],
  ['numbers with full stops', 20, repeated('x 7. ')],
  ['ten million distinct words', 100, numbered((serial) => (36 ** 8 + serial * 7919).toString(36))],
  ['words that collide in a common hash', 100, numbered(colliding)],
  ['words that collide in the hot table', 100, numbered(sharingHotSlot)],
  ['Chinese with no punctuation', 10, unpunctuatedChinese],
];
