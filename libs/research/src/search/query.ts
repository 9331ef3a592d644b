import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { type Token, tokensOf } from '@wordmill/text';

/** Tokens in a row. In each, `*` stands for any letters and `?` for one. */
export type Phrase = Readonly<{
  steps: readonly string[];
  /** Set when the phrase has no spaces, as in Chinese: a book may cut these letters into other tokens than we did. */
  unbroken?: string;
}>;

export type QueryRefusal = Refusal<'bad-query'>;

const MOST_ALTERNATIVES = 20;
const MOST_STEPS = 32;

// Wildcards pass through the token rules disguised as two letters that no language writes.
const [MANY, ONE] = ['ʬ', 'ʭ'];
const WILD = /[ʬʭ]/;

/** A wildcard beside a Chinese character is cut off by the segmenter, though it belongs to the same word. */
function rejoined(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    const touches = last?.end === token.start && !last.word.endsWith("'");
    if (touches && WILD.test(last.word.slice(-1) + token.word[0]!)) {
      joined[joined.length - 1] = { word: last.word + token.word, start: last.start, end: token.end };
    } else joined.push(token);
  }
  return joined;
}

function phraseOf(text: string, language: string | undefined): Phrase {
  // A letter after the last apostrophe keeps `l'` an elision, as it is in the book.
  const elided = /['’]$/.test(text) ? tokensOf(`${text}a`, language) : [];
  const disguised = text.replaceAll('*', MANY).replaceAll('?', ONE);
  const isElided = elided.at(-1)?.word === 'a' && elided.at(-2)?.word.endsWith("'") === true;
  const tokens = rejoined(isElided ? tokensOf(`${disguised}a`, language).slice(0, -1) : tokensOf(disguised, language));
  const steps = tokens.map(({ word }) => word.replaceAll(MANY, '*').replaceAll(ONE, '?'));
  const isUnbroken = tokens.length > 1 && tokens.every((token, i) => i === 0 || tokens[i - 1]!.end === token.start);
  return isUnbroken && !WILD.test(disguised) ? { steps, unbroken: steps.join('') } : { steps };
}

/** Reads a search: words, phrases and wildcards, with `|` between alternatives. Words are normalised as a book's are. */
export function parseQuery(query: string, language: string | undefined): Result<Phrase[], QueryRefusal> {
  const alternatives = query.split('|').map((text) => text.trim());
  if (alternatives.length > MOST_ALTERNATIVES) {
    return refuse('bad-query', `A search may have ${MOST_ALTERNATIVES} alternatives, not ${alternatives.length}.`);
  }
  const phrases = alternatives.map((text) => phraseOf(text, language));
  for (const [i, { steps }] of phrases.entries()) {
    if (steps.length === 0) {
      const what = alternatives.length > 1 ? `Alternative ${i + 1} of the search` : 'The search';
      return refuse('bad-query', `${what} has no letter, digit or wildcard in it. Punctuation is not searched.`);
    }
    if (steps.length > MOST_STEPS) {
      return refuse('bad-query', `A phrase may have ${MOST_STEPS} words, not ${steps.length}.`);
    }
  }
  return ok(phrases);
}
