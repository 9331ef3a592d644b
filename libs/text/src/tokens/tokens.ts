import { elisionsOf } from './elision';
import { normaliseWord } from './normalise';
import { UNSPACED, wordEnds } from './unspaced';

/** A stretch of a text, from `start` up to but not including `end`. */
export type Span = Readonly<{ start: number; end: number }>;

/** A word in its normal spelling, and where it is written. */
export type Token = Span & Readonly<{ word: string }>;

const RUN = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}\u00ad]|['’](?=\u00ad*[\p{L}\p{N}]))*/gu;
const UP_TO_APOSTROPHE = /[^'’]+['’]\u00ad*/y;
const LETTERS_ONLY = /^\p{Lo}+$/u;

function addSpaced(tokens: Token[], run: string, start: number, elisions: ReadonlySet<string> | undefined): void {
  let from = 0;
  while (elisions) {
    UP_TO_APOSTROPHE.lastIndex = from;
    const head = UP_TO_APOSTROPHE.exec(run)?.[0] ?? '';
    const word = normaliseWord(head);
    if (!elisions.has(word)) break;
    tokens.push({ word, start: start + from, end: start + from + head.length });
    from += head.length;
  }
  tokens.push({ word: normaliseWord(run.slice(from)), start: start + from, end: start + run.length });
}

function addUnspaced(tokens: Token[], run: string, start: number, elisions: ReadonlySet<string> | undefined): void {
  const normalised = normaliseWord(run);
  const plain = run === normalised && LETTERS_ONLY.test(run);
  let from = 0;
  for (const to of wordEnds(run, normalised)) {
    const segment = run.slice(from, to);
    if (plain) tokens.push({ word: segment, start: start + from, end: start + to });
    else for (const inner of segment.matchAll(RUN)) addSpaced(tokens, inner[0], start + from + inner.index, elisions);
    from = to;
  }
}

/** The tokens of a text in order, with offsets in UTF-16 units. `language` matters for French and Italian. */
export function tokensOf(text: string, language?: string): Token[] {
  const elisions = elisionsOf(language);
  const mayBeUnspaced = UNSPACED.test(text);
  const tokens: Token[] = [];
  for (const run of text.matchAll(RUN)) {
    const add = mayBeUnspaced && UNSPACED.test(run[0]) ? addUnspaced : addSpaced;
    add(tokens, run[0], run.index, elisions);
  }
  return tokens;
}
