import type { Band, PartOfSpeech, Sense, Usage, WordKnowledge } from '../words/knowledge';
import { commonness, isCommonWord } from './commonness';
import { everydayCounts } from './everyday';
import { formsOf, GRAMMAR_WORDS, type Reading, readingsOf } from './inflection';
import { isSlur } from './slurs';
import { indexedSenses, type Synset, synsetOf } from './wordnet';

/** The least count in SUBTLEX of a family of bands 1 to 4: 40, 8, 2 and 0.4 in a million words. */
const BAND_COUNTS = [2000, 400, 100, 20];
/** Films lack the plain words of print, such as "therefore", so SCOWL's first tiers set the highest band they can have. */
const HIGHEST_BAND = new Map([
  [10, 2],
  [20, 3],
  [35, 4],
]);

const PEOPLES =
  '(?:East |West |American )?Indian|Negro|Black|African|Asian|Chinese|Jew|Gypsy|Arab|Malay|Eskimo|Mexican|Native American';
/** How WordNet defines a person by race, or a word as an insult. */
const ETHNIC = new RegExp(`\\b(?:${PEOPLES})|\\b(?:ancestry|descent|dark[- ]skin|mixed race|tribe|Caucasian)`);
const INSULT =
  /\b(?:offensive (?:term|name|word)|ethnic slur|derogatory|disparaging (?:term|name)|obscene (?:term|word))/;

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));
const BEFORE_NOUN = setOf('a an the my your his our their its this some any no every such of with in by for from');
const BEFORE_VERB = setOf('to i we you he she they who would could should will shall must might may can had not');
const BEFORE_ADJECTIVE = setOf('very so too more most how quite rather as');
/** How much likelier the word before makes a part of speech, and a word shared with the sentence a sense. */
const CUE = 6;
const SHARED_WORD = 3;

type Candidate = Readonly<{ reading: Reading; synset: Synset; score: number }>;

/** Remembers up to so many answers, since one list asks about the same words again and again. */
function remembering<T>(answer: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    if (known.size > 50_000) known.clear();
    if (!known.has(word)) known.set(word, answer(word));
    return known.get(word)!;
  };
}

const withoutPossessive = (word: string): string => (word.endsWith("'s") && word.length > 2 ? word.slice(0, -2) : word);

const lemmaOf = remembering((token): string => {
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

function familyOf(token: string): string[] {
  const word = withoutPossessive(token);
  const forms = [...formsOf(lemmaOf(word)), ...formsOf(word)];
  return [...new Set([...forms, ...forms.map((form) => `${form}'s`)])];
}

const bandOf = remembering((word): Band => {
  const lemma = lemmaOf(word);
  const counts = everydayCounts();
  const forms = formsOf(lemma).filter((form) => form === lemma || lemmaOf(form) === lemma);
  const count = forms.reduce((sum, form) => sum + (counts.get(form) ?? 0), 0);
  const band = 1 + BAND_COUNTS.filter((least) => count < least).length;
  return Math.min(band, HIGHEST_BAND.get(commonness(lemma) ?? 0) ?? 5) as Band;
});

function cuedParts({ before, after }: Usage): readonly PartOfSpeech[] {
  const [last = '', next = ''] = [before.at(-1), after[0]];
  if (BEFORE_VERB.has(last)) return ['verb'];
  if (BEFORE_ADJECTIVE.has(last)) return ['adjective', 'adverb'];
  if (BEFORE_NOUN.has(last)) return next === '' || GRAMMAR_WORDS.has(next) ? ['noun'] : ['noun', 'adjective'];
  return next === 'of' ? ['noun'] : [];
}

const contentWords = (words: readonly string[]): Set<string> =>
  new Set(words.filter((word) => word.length > 3 && commonness(word) !== undefined).map(lemmaOf));

/** Lesk's rule: a sense fits a sentence with which its definition and examples share words. */
function fitOf({ reading, synset }: Candidate, parts: readonly PartOfSpeech[], sentence: Set<string>): number {
  const gloss = contentWords(`${synset.definition} ${synset.examples}`.toLowerCase().split(/[^a-z]+/));
  const shared = [...gloss].filter((word) => sentence.has(word) && word !== reading.lemma && bandOf(word) > 1);
  return (parts.includes(reading.partOfSpeech) ? CUE : 1) * SHARED_WORD ** Math.min(2, shared.length);
}

/** The senses of a word's readings, those of its lemma first and otherwise the commonest first. */
function candidatesOf(token: string): Candidate[] {
  const word = withoutPossessive(token);
  const lemma = lemmaOf(word);
  const candidates = readingsOf(word).flatMap((reading) =>
    indexedSenses(reading.lemma)
      .filter(({ partOfSpeech }) => partOfSpeech === reading.partOfSpeech)
      .map((sense): Candidate => {
        const synset = synsetOf(sense);
        // One or two uses are chance: the corpus's only whale is a fat man. Then the word's own, central sense leads.
        const centrality = synset.words[0] === reading.lemma ? 1 + Math.min(1, synset.links / 8) : 0.3;
        const prior = ((reading.partOfSpeech === 'noun' ? 1.5 : 1) * centrality) / sense.rank ** 0.3;
        const isProper = !synset.words.includes(reading.lemma);
        const weight = (isProper ? 1e-3 : 1) * (synset.isOffensive ? 1e-4 : 1) * (reading.lemma === lemma ? 1 : 1e-2);
        return { reading, synset, score: weight * (sense.uses + prior) };
      }),
  );
  return candidates.sort((a, b) => b.score - a.score);
}

function sensesOf(word: string, usage?: Usage): Sense[] {
  let candidates = candidatesOf(word);
  if (usage && candidates.length > 1) {
    const [parts, sentence] = [cuedParts(usage), contentWords([...usage.before, ...usage.after])];
    candidates = candidates
      .map((each) => ({ ...each, score: each.score * fitOf(each, parts, sentence) }))
      .sort((a, b) => b.score - a.score);
  }
  return candidates.map(({ reading, synset }) => ({
    partOfSpeech: reading.partOfSpeech,
    definition: synset.definition,
  }));
}

function isTeachable(word: string): boolean {
  const lemma = lemmaOf(word);
  if (isSlur(word) || isSlur(lemma) || !isCommonWord(lemma, 60) || GRAMMAR_WORDS.has(lemma)) return false;
  const first = candidatesOf(word)[0];
  if (!first?.synset.words.includes(first.reading.lemma)) return false;
  const { isOffensive, isPerson, definition } = first.synset;
  return !isOffensive && !INSULT.test(definition) && !(isPerson && ETHNIC.test(definition));
}

/** English, from WordNet, SUBTLEX-US and SCOWL. */
export const english: WordKnowledge = {
  lemmaOf,
  bandOf,
  familyOf,
  sensesOf,
  isTeachable,
  frequencies() {
    const words = [...everydayCounts().keys()].sort();
    const counts = words.map((word) => everydayCounts().get(word)!);
    return { words, counts, tokens: counts.reduce((sum, count) => sum + count, 0) };
  },
};

/** Whether a word is written with a capital as an adjective is, as "French" and "Christian" are. */
export function isProperAdjective(word: string): boolean {
  const senses = readingsOf(word).flatMap(({ lemma }) => indexedSenses(lemma).map((sense) => ({ lemma, sense })));
  return senses.some(
    ({ lemma, sense }) => sense.partOfSpeech === 'adjective' && !synsetOf(sense).words.includes(lemma),
  );
}
