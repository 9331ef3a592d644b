import type { Band, ChosenSense, Context, Sense, WordKnowledge } from '../words/knowledge';
import { commonness, isCommonWord } from './commonness';
import { everydayCounts } from './everyday';
import { formsOf, GRAMMAR_WORDS, lemmaOf, readingsOf, remembering, withoutPossessive } from './inflection';
import { type Candidate, candidatesOf, chooseSense } from './senses';
import { isSlur } from './slurs';
import { indexedSenses, synsetOf } from './wordnet';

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

const NUMBER = /cardinal number|^being \w+ more than|^coming next after|^position \d+ in/;
/** Model-labelled: old labels for people, and words that a class would hear in a sense that the book does not mean. */
const UNTAUGHT = new Set(
  `savage heathen infidel papist popish oriental aborigine aboriginal colored coloured pygmy pigmy midget cripple imbecile
  wench hussy harlot strumpet harem jackass sperm queer gay intercourse erection ejaculation seduce virgin brothel`.split(
    /\s+/,
  ),
);
const CONTRACTION =
  /'(?:s|d|ll|m|re|ve)$|(?<=^(?:is|are|was|were|do|does|did|has|have|had|[cw]ould|should|must|need))n't$/;

function familyOf(token: string): string[] {
  const word = withoutPossessive(token);
  const forms = [...formsOf(lemmaOf(word)), ...formsOf(word)];
  return [...new Set([...forms, ...forms.map((form) => `${form}'s`)])];
}

const bandOf = remembering((word): Band => {
  const lemma = lemmaOf(word);
  const counts = everydayCounts();
  const forms = formsOf(lemma, (form) => counts.has(form) && lemmaOf(form) === lemma);
  const count = forms.reduce((sum, form) => sum + (counts.get(form) ?? 0), 0);
  const band = 1 + BAND_COUNTS.filter((least) => count < least).length;
  return Math.min(band, HIGHEST_BAND.get(commonness(lemma) ?? 0) ?? 5) as Band;
});

const senseOf = ({ partOfSpeech, synset }: Candidate): Sense => ({ partOfSpeech, definition: synset.definition });

function senseIn(context: Context): ChosenSense | undefined {
  const chosen = chooseSense(context);
  if (!chosen) return undefined;
  // "In a fretful manner" tells nothing to somebody who asks what "fretfully" means.
  const [, adjective = ''] = /^in an? (\w+) (?:manner|way)$/.exec(chosen.synset.definition) ?? [];
  const plain = candidatesOf(adjective).find(({ partOfSpeech }) => partOfSpeech === 'adjective');
  const definition =
    plain && bandOf(adjective) > 2 ? `in a way that is ${plain.synset.definition}` : chosen.synset.definition;
  return { ...senseOf(chosen), definition, isClear: chosen.isClear };
}

const isTeachable = remembering((word): boolean => {
  const lemma = lemmaOf(word);
  if (isSlur(word) || isSlur(lemma) || !isCommonWord(lemma, 60) || GRAMMAR_WORDS.has(lemma) || UNTAUGHT.has(lemma))
    return false;
  const first = candidatesOf(word)[0];
  if (!first?.synset.words.includes(first.lemma)) return false;
  const { isOffensive, isPerson, definition } = first.synset;
  return !isOffensive && !INSULT.test(definition) && !NUMBER.test(definition) && !(isPerson && ETHNIC.test(definition));
});

/** "Impatiently" is no harder than "impatient". */
function baseOf(word: string): string | undefined {
  const stems = [
    word.replace(/ly$/, ''),
    word.replace(/ily$/, 'y'),
    word.replace(/ly$/, 'le'),
    word.replace(/ally$/, ''),
  ];
  const isAdjective = (stem: string): boolean =>
    stem !== word && readingsOf(stem).some(({ partOfSpeech }) => partOfSpeech === 'adjective');
  return word.endsWith('ly') && readingsOf(word)[0]?.partOfSpeech === 'adverb' ? stems.find(isAdjective) : undefined;
}

/** English, from WordNet, SUBTLEX-US and SCOWL. */
export const english: WordKnowledge = {
  lemmaOf,
  bandOf,
  familyOf,
  baseOf: remembering(baseOf),
  sensesOf: (word) => candidatesOf(word).map(senseOf),
  senseIn,
  isStandard: remembering(
    (word) => isCommonWord(word.replace(CONTRACTION, ''), 70) || /^(?:can't|won't|shan't|o'clock)$|\d/.test(word),
  ),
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

/** What a word with a capital mostly stands for, if that is a place such as the Pacific or a people such as the Turks. */
export function properNounOf(word: string): 'place' | 'people' | undefined {
  const proper = candidatesOf(word).filter(
    ({ partOfSpeech, lemma, synset }) => partOfSpeech === 'noun' && !synset.words.includes(lemma),
  );
  if (proper.some(({ synset }) => synset.isPlace)) return 'place';
  const isPeople = ({ synset }: Candidate): boolean =>
    synset.isPerson && /^an? (?:\w+ )?(?:native|inhabitant|member|man|person) (?:of|or|who is)/.test(synset.definition);
  return proper.length > 0 && proper.every(isPeople) ? 'people' : undefined;
}
