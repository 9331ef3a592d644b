import { FUNCTION_WORDS } from './function-words';
import { OWN_LETTERS, UNLISTED_LETTERS } from './own-letters';

/** The most characters of a text that are looked at. */
const SAMPLE_LENGTH = 24_000;
const FEWEST_DISTINCT_WORDS = 3;
const FEWEST_SCRIPT_LETTERS = 5;
/** In prose these words are a third of the text or more; in a word list or an unlisted language, far less. */
const LEAST_SHARE = 0.16;
/** A language that inflects has less use for them, so half that share will do once this many different ones occur. */
const MANY_DISTINCT_WORDS = 20;
/** How many times the evidence for a language must outweigh that for each rival. */
const MARGIN = 2;
/** Among this many words, a language's own letters are sure to occur. */
const WORDS_FOR_OWN_LETTERS = 80;
const MOST_UNLISTED_LETTERS_A_WORD = 0.03;

// Code ranges, since `\p{L}` takes longer to compile than the whole detection takes to run.
const WORD = /[\u0900-\u0963a-zß-öø-\u024f\u0400-\u04ff\u0620-\u06d3]+(?:'(?=[a-zß-ÿ]))?/g;
const KANA = /[\u3041-\u30ff]/g;
const SCRIPTS = [
  ['zh', /[\u3041-\u30ff\u3400-\u9fff]/g],
  ['ko', /[\uac00-\ud7a3]/g],
  ['el', /[\u0386-\u03ce\u1f00-\u1ffc]/g],
  ['he', /[\u05d0-\u05ea]/g],
  ['th', /[\u0e01-\u0e4e]/g],
] as const;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function byScript(text: string, otherWords: number): string | undefined {
  for (const [language, script] of SCRIPTS) {
    const letters = count(text, script);
    if (letters < FEWEST_SCRIPT_LETTERS || letters < 3 * otherWords) continue;
    return language === 'zh' && count(text, KANA) > letters / 10 ? 'ja' : language;
  }
  return undefined;
}

/** The words of a text that speak for a language: those on its list, and those spelt with its own letters. */
function evidenceFor(language: string, list: string, counts: ReadonlyMap<string, number>, length: number): Set<string> {
  const listed = list.split(' ').filter((word) => counts.has(word));
  const letters = OWN_LETTERS[language];
  if (letters === undefined || listed.length < FEWEST_DISTINCT_WORDS) return new Set(listed);
  const spelt = [...counts.keys()].filter((word) => letters.test(word));
  return new Set(spelt.length === 0 && length >= WORDS_FOR_OWN_LETTERS ? [] : [...listed, ...spelt]);
}

function byWords(words: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const total = (some: Iterable<string>): number => [...some].reduce((sum, word) => sum + counts.get(word)!, 0);

  const [best, ...rivals] = Object.entries(FUNCTION_WORDS)
    .map(([language, list]) => ({ language, seen: evidenceFor(language, list, counts, words.length) }))
    .sort((a, b) => total(b.seen) - total(a.seen));
  if (best === undefined || best.seen.size < FEWEST_DISTINCT_WORDS) return undefined;
  const leastShare = best.seen.size >= MANY_DISTINCT_WORDS ? LEAST_SHARE / 2 : LEAST_SHARE;
  if (total(best.seen) < leastShare * words.length) return undefined;

  // Only the words that two languages do not share can tell them apart.
  const only = (mine: Set<string>, theirs: Set<string>): number => total([...mine].filter((word) => !theirs.has(word)));
  const beats = ({ seen }: { seen: Set<string> }): boolean => only(best.seen, seen) > MARGIN * only(seen, best.seen);
  return rivals.every(beats) ? best.language : undefined;
}

/** The ISO 639-1 code of a text's language, or nothing when the text is too short, too mixed or only a list of words. */
export function detectLanguage(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH).normalize().toLowerCase().replaceAll('’', "'");
  const words = sample.match(WORD) ?? [];
  const isUnlisted = count(sample, UNLISTED_LETTERS) > MOST_UNLISTED_LETTERS_A_WORD * words.length;
  return byScript(sample, words.length) ?? (isUnlisted ? undefined : byWords(words));
}
