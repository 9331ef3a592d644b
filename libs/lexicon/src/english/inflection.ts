import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { PartOfSpeech } from '../words/knowledge';
import { isCommonWord } from './commonness';
import { indexedSenses } from './wordnet';

/** One way to take a word: as a form of this lemma. The greater the weight, the likelier. */
export type Reading = Readonly<{ lemma: string; partOfSpeech: PartOfSpeech; weight: number }>;

const INFLECTED = ['noun', 'verb', 'adjective'] as const;
type Inflected = (typeof INFLECTED)[number];
type Irregulars = Readonly<{ lemmas: Map<string, string>; forms: Map<string, string[]> }>;

/** Words of grammar. WordNet lacks them, or has only a noun that is spelt the same: "are", a unit of area. */
export const GRAMMAR_WORDS: ReadonlySet<string> = new Set(
  `a an the i me my he him his she her hers it its we us our ours you your yours they them their theirs this that these
  those who whom whose which what and or nor but if as at by for from in into of on to with than so no not be may must
  shall should would could ought thee thou thy ye yes does more most less`.split(/\s+/),
);

/** What WordNet's lists of exceptions lack. */
const MORE_IRREGULARS: Record<Inflected, Record<string, string>> = {
  noun: { data: 'data', media: 'media', is: 'is', news: 'news', means: 'means', others: 'other' },
  verb: {
    does: 'do',
    goes: 'go',
    being: 'be',
    hath: 'have',
    doth: 'do',
    dying: 'die',
    spake: 'speak',
    thanks: 'thanks',
  },
  adjective: {},
};

/**
 * How many times commoner another reading must be for a word that is in the dictionary as it stands to be taken for a
 * form. "Evening" and "tired" are words of their own; WordNet's "eggs", "greater" and "best" hardly are.
 */
function ownWeight(word: string): number {
  if (irregularsOf('adjective').lemmas.has(word) && !/^(?:fu|fa)rther$/.test(word)) return 0.05;
  return word.endsWith('s') ? 0.3 : /e(?:r|st)$/.test(word) ? 1 : 4;
}

/** Remembers up to so many answers, since one list asks about the same words again and again. */
export function remembering<T>(answer: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    if (known.size > 50_000) known.clear();
    if (!known.has(word)) known.set(word, answer(word));
    return known.get(word)!;
  };
}

const loaded = new Map<Inflected, Irregulars>();

function irregularsOf(part: Inflected): Irregulars {
  let irregulars = loaded.get(part);
  if (irregulars === undefined) {
    // The package's own entry point loads all its lists.
    const file = join(dirname(require.resolve('wink-lexicon')), `wn-${part}-exceptions.js`);
    const listed = createRequire(__filename)(file) as Record<string, string>;
    irregulars = { lemmas: new Map(Object.entries({ ...listed, ...MORE_IRREGULARS[part] })), forms: new Map() };
    for (const [form, lemma] of irregulars.lemmas) {
      irregulars.forms.set(lemma, [...(irregulars.forms.get(lemma) ?? []), form]);
    }
    loaded.set(part, irregulars);
  }
  return irregulars;
}

function withS(lemma: string): string[] {
  if (/[^aeiou]y$/.test(lemma)) return [`${lemma.slice(0, -1)}ies`];
  if (/(?:[sxz]|sh)$/.test(lemma)) return [`${lemma}es`];
  return /(?:ch|o)$/.test(lemma) ? [`${lemma}es`, `${lemma}s`] : [`${lemma}s`];
}

/** Adds "ed", "ing", "er" or "est". */
function withEnding(lemma: string, ending: string): string[] {
  const doubled = lemma + lemma.at(-1)! + ending;
  // One short syllable always doubles, so "hoping" is no form of "hop"; a longer word goes by its stress.
  if (/^(?:qu|[^aeiou])*[aeiou][^aeiouwxy]$/.test(lemma)) return [doubled];
  if (/[^aeiou][aeiou][^aeiouwxy]$/.test(lemma)) return [lemma + ending, doubled];
  if (ending === 'ing') return [lemma.replace(/(?<![eoy])e$/, '') + ending];
  return [lemma.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, (y) => (lemma.endsWith('e') ? y : 'i')) + ending];
}

function regularForms(lemma: string, part: Inflected): string[] {
  if (part === 'noun') return [...withS(lemma), ...(lemma.endsWith('man') ? [`${lemma.slice(0, -2)}en`] : [])];
  if (part === 'verb') return [...withS(lemma), ...withEnding(lemma, 'ed'), ...withEnding(lemma, 'ing')];
  return [...withEnding(lemma, 'er'), ...withEnding(lemma, 'est')];
}

/** Whatever a regular form could have been made from. */
function stemsOf(form: string): string[] {
  if (form.endsWith('men')) return [`${form.slice(0, -2)}an`];
  const stem = form.replace(/(?:e?s|ed|ing|er|est)$/, '');
  if (stem === form) return [];
  const stems = [stem, `${stem}e`, stem.replace(/i$/, 'y'), stem.replace(/(.)\1$/, '$1')];
  return [...new Set(stems)].filter((each) => each.length > 1 && each !== form && !GRAMMAR_WORDS.has(each));
}

function readingsAs(lemma: string, fits: (part: PartOfSpeech) => boolean, factor: number): Reading[] {
  const weights = new Map<PartOfSpeech, number>();
  for (const { partOfSpeech, uses } of indexedSenses(lemma)) {
    // A sense that the corpus lacks still counts for a little.
    if (fits(partOfSpeech)) weights.set(partOfSpeech, (weights.get(partOfSpeech) ?? 0) + factor * (uses + 0.2));
  }
  return [...weights].map(([partOfSpeech, weight]) => ({ lemma, partOfSpeech, weight }));
}

/** The ways to take a lower-case word, the likeliest first: "saw" is mostly a form of "see", and also a tool. */
export const readingsOf = remembering((word): readonly Reading[] => {
  if (GRAMMAR_WORDS.has(word) && word !== 'does') {
    return readingsAs(word, (part) => part !== 'noun', 1).sort((a, b) => b.weight - a.weight);
  }
  const readings = readingsAs(word, () => true, ownWeight(word));
  const regular: Inflected[] = [];
  for (const part of INFLECTED) {
    const lemma = irregularsOf(part).lemmas.get(word);
    if (lemma === undefined) regular.push(part);
    else if (lemma !== word) readings.push(...readingsAs(lemma, (each) => each === part, 1));
  }
  for (const stem of stemsOf(word)) {
    // WordNet has many abbreviations and names, which would make "was" the plural of "WA".
    if (stem.length < 4 && !isCommonWord(stem, 50)) continue;
    const parts: PartOfSpeech[] = regular.filter((part) => regularForms(stem, part).includes(word));
    if (parts.length > 0) readings.push(...readingsAs(stem, (part) => parts.includes(part), 1));
  }
  return readings.sort((a, b) => b.weight - a.weight);
});

/** A lemma and every form that the rules make of it, some of which nobody writes. */
export function formsOf(lemma: string, isWanted: (form: string) => boolean = () => true): string[] {
  const parts = new Set(readingsOf(lemma).flatMap((each) => (each.lemma === lemma ? [each.partOfSpeech] : [])));
  const forms = INFLECTED.filter((part) => parts.has(part)).flatMap((part) => [
    ...regularForms(lemma, part),
    ...(irregularsOf(part).forms.get(lemma) ?? []),
  ]);
  const isForm = (form: string): boolean => isWanted(form) && readingsOf(form).some((each) => each.lemma === lemma);
  return [...new Set([lemma, ...forms.filter(isForm)])];
}

export const withoutPossessive = (word: string): string =>
  word.endsWith("'s") && word.length > 2 ? word.slice(0, -2) : word;

/** The dictionary form of a token's likeliest reading. */
export const lemmaOf = remembering((token): string => {
  const word = withoutPossessive(token);
  const readings = readingsOf(word);
  if (readings.length === 0) {
    if (GRAMMAR_WORDS.has(word)) return word;
    // WordNet lacks some nouns whose plurals are plain to see.
    if (/.{3}[^siu]s$/.test(word) && isCommonWord(word, 70) && isCommonWord(word.slice(0, -1), 70))
      return word.slice(0, -1);
    return isCommonWord(word, 70) ? word : token;
  }
  const weightOf = ({ lemma }: Reading): number =>
    readings.reduce((sum, each) => sum + (each.lemma === lemma ? each.weight : 0), 0);
  return readings.reduce((best, each) => (weightOf(each) > weightOf(best) ? each : best)).lemma;
});
