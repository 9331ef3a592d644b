import { english } from '../english/english-knowledge';
import type { Vocabulary } from '../vocabulary/block-run';

export type PartOfSpeech = 'noun' | 'verb' | 'adjective' | 'adverb';
export type Sense = Readonly<{ partOfSpeech: PartOfSpeech; definition: string }>;

/** From 1, everyday, to 5, rare. */
export type Band = 1 | 2 | 3 | 4 | 5;

/** A token and its neighbours, unless punctuation parts them. */
export type Usage = Readonly<{ before: string | undefined; word: string; after: string | undefined }>;

/** What a text tells of one of its words. */
export type Context = Readonly<{
  /** The use whose sense is wanted, and then any others. */
  uses: readonly Usage[];
  /** The tokens around those uses. */
  nearby: readonly string[];
  /** How often the whole text has a lemma, among its `tokens`. */
  countOf: (lemma: string) => number;
  tokens: number;
}>;

/** A sense `isClear` if no other is nearly as likely. */
export type ChosenSense = Sense & Readonly<{ isClear: boolean }>;

/** What is known of a language's words. Each method takes a token, and loads what it needs when it is first called. */
export interface WordKnowledge {
  /** The dictionary form of the likeliest reading. An unknown word is its own lemma. */
  lemmaOf(word: string): string;
  /** The word and all the other forms of its lemma. */
  familyOf(word: string): string[];
  bandOf(word: string): Band;
  /** The word from which this one is plainly made, as "fretfully" is from "fretful". */
  baseOf(word: string): string | undefined;
  /** The commonest first. */
  sensesOf(word: string): Sense[];
  /** The sense that suits a text best. */
  senseIn(context: Context): ChosenSense | undefined;
  /** Whether a dictionary would spell a token so. */
  isStandard(word: string): boolean;
  /** Whether it is in the standard dictionary and fit to teach: no misprint, dialect spelling, slur or ethnic label. */
  isTeachable(word: string): boolean;
  /** Counts in everyday use, and their sum. */
  frequencies(): Vocabulary & Readonly<{ tokens: number }>;
}

/** Another language is one more entry. */
const LANGUAGES: ReadonlyMap<string, WordKnowledge> = new Map([['en', english]]);

/** The language of a tag such as `en-GB`. A text too short for its language to be told is taken for English. */
export function primaryLanguage(language: string | null | undefined): string {
  return (language ?? 'en').toLowerCase().split(/[-_]/)[0]!;
}

/** What is known of a language's words, if anything is. */
export function knowledgeOf(language: string | null | undefined): WordKnowledge | undefined {
  return LANGUAGES.get(primaryLanguage(language));
}

/** Says that a language has no `WordKnowledge`. */
export function noKnowledgeNotice(language: string | null | undefined): string {
  return `There are no word families, bands or meanings for the language "${primaryLanguage(language)}", only for English.`;
}

/** A word's lemma, band and senses. In a language without them, the band is `null` and a notice says why. */
export function meaningOf(
  word: string,
  language?: string,
): { word: string; lemma: string; band: Band | null; senses: Sense[]; notices: string[] } {
  const knowledge = knowledgeOf(language);
  if (!knowledge) return { word, lemma: word, band: null, senses: [], notices: [noKnowledgeNotice(language)] };
  const [lemma, band, senses] = [knowledge.lemmaOf(word), knowledge.bandOf(word), knowledge.sensesOf(word)];
  return { word, lemma, band, senses, notices: [] };
}
