import type { Finding } from '@wordmill/contracts';
import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { type Token, tokensOf, UNSPACED } from '@wordmill/text';

/** Tokens in a row. In each, `*` stands for any letters and `?` for one. */
export type Phrase = Readonly<{
  steps: readonly string[];
  /** The steps as they were typed, capitals and all. */
  typed: readonly string[];
  /** Set in a script without spaces, where a book may cut these letters into other tokens than we did. */
  letters?: string;
  /** Whether nothing was typed between those letters. */
  isUnbroken?: boolean;
}>;

export type QueryRefusal = Refusal<'bad-query'>;

const MOST_ALTERNATIVES = 20;
const MOST_STEPS = 32;

// Wildcards pass through the token rules disguised as two letters that no language writes.
const [MANY, ONE] = ['ʬ', 'ʭ'];
const WILD = /[ʬʭ]/;

/** What other tools' searches mean something by, and what is made of it here. */
const FOREIGN_SYNTAX: readonly (readonly [RegExp, string])[] = [
  [
    /(?<!\S)(?:O?NEAR|ADJ|WITHIN)(?:\/?\d+)?(?!\S)|~\d*/,
    'asks for nearness, which a search cannot. Put a * for each word between, or ask for collocates',
  ],
  [/(?<=\S\s+)(?:AND|OR|NOT)(?=\s+\S)|^NOT(?=\s+\S)|&&?/, 'is no operator here. Put | between alternatives'],
  [/\[\s*\w+\s*!?=[^\]]*\]|\[\]|(?<=\p{L})_[A-Z][A-Z\d*]+/u, 'asks for a tag or an attribute, which books do not have'],
  [/(?<!\S)[a-z]+[:=][^\s/]+/, 'looks like an option. Options go beside the search, not in it'],
  [
    /\\.|\.[*+]|\[[^\]]*\]|\{[\d,]+\}|\([^)]*\|[^)]*\)|\)[?*+]|\^|(?<=\p{L})[$+]|^\/.+\/[a-z]*$/u,
    'looks like a regular expression. Only *, ? and | are special',
  ],
  [/(?<!\S)[-+!@#](?=\p{L})/u, 'is no operator here'],
];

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
  const typed = tokens.map(({ start, end }) => text.slice(start, end));
  if (WILD.test(disguised) || !UNSPACED.test(text)) return { steps, typed };
  const isUnbroken = tokens.every((token, i) => i === 0 || tokens[i - 1]!.end === token.start);
  return { steps, typed, letters: steps.join(''), isUnbroken };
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

/** Names the syntax in a search that other tools know and this one does not, since it is read as words and punctuation. */
export function unknownSyntax(query: string): Finding[] {
  for (const [pattern, meaning] of FOREIGN_SYNTAX) {
    const found = pattern.exec(query)?.[0];
    const phrases = found === undefined ? undefined : parseQuery(query, undefined);
    if (!phrases?.ok) continue;
    const read = phrases.value.map(({ steps }) => steps.join(' ')).join(' | ');
    return [{ code: 'unknown-syntax', detail: `"${found!}" ${meaning}. The search was read as "${read}".` }];
  }
  return [];
}
