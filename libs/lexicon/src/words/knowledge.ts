import { english } from '../english/english-knowledge';
import type { Vocabulary } from '../vocabulary/block-run';

export type PartOfSpeech = 'noun' | 'verb' | 'adjective' | 'adverb';
export type Sense = Readonly<{ partOfSpeech: PartOfSpeech; definition: string }>;

/** From 1, everyday, to 5, rare. */
export type Band = 1 | 2 | 3 | 4 | 5;

/** The words that stand before and after a word in a sentence, as tokens. */
export type Usage = Readonly<{ before: readonly string[]; after: readonly string[] }>;

/** What is known of a language's words. Each method takes a token, and loads what it needs when it is first called. */
export interface WordKnowledge {
  /** The dictionary form of the likeliest reading. An unknown word is its own lemma. */
  lemmaOf(word: string): string;
  /** The word and all the other forms of its lemma. */
  familyOf(word: string): string[];
  bandOf(word: string): Band;
  /** The commonest sense first, or, given a sentence, the one that suits it best. */
  sensesOf(word: string, usage?: Usage): Sense[];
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
