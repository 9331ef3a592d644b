import type { ListEntry, QuestionKind } from '@wordmill/contracts';
import { type Random, shuffled } from '@wordmill/kernel';
import { isCommonWord, primaryLanguage } from '@wordmill/lexicon';
import { isAllLetters, lettersOf, sameLetters, withoutAccents } from '@wordmill/puzzles';
import { normaliseWord } from '@wordmill/text';
import { asClue, betrays, type Example, exampleIn, GAP, scrambled } from '../clues';

/** A question with its answer, and the entry and the sentence that are shown afterwards. */
export type Question = Readonly<{
  kind: QuestionKind;
  prompt: string;
  choices: readonly string[];
  hint?: string;
  answer: string;
  entry: ListEntry;
  example?: Example;
}>;

export type QuestionPlan = Readonly<{
  count: number;
  kinds: readonly QuestionKind[];
  language: string | null;
  entries: readonly ListEntry[];
  /** Words that are only offered as wrong choices. */
  others: readonly ListEntry[];
}>;

/** An entry, and how it is written: by itself, and in its sentence. */
type Card = Readonly<{
  entry: ListEntry;
  word: string;
  example: Example | undefined;
  hides: (word: string) => boolean;
}>;
type Posed = Pick<Question, 'prompt' | 'choices' | 'hint' | 'answer'>;

const WRONG_CHOICES = 3;
const SCRAMBLE_LETTERS = { fewest: 3, most: 10 };

function cardOf(entry: ListEntry, language: string | null): Card {
  const [word, ...forms] = [entry.lemma, ...entry.forms].map(normaliseWord) as [string, ...string[]];
  const example = exampleIn(entry.sentence ?? '', [word, ...forms], language ?? undefined);
  return { entry, word, example, hides: (other) => forms.includes(other) || betrays(other, word) };
}

const meaningOf = ({ entry, hides }: Card): string | undefined =>
  entry.definition ? asClue(entry.definition, hides) : undefined;

function gappedSentence({ example, hides }: Card): string | undefined {
  const veiled = (text: string): string =>
    text.replace(/[\p{L}\p{M}]+/gu, (word) => (hides(word.toLowerCase()) ? '[…]' : word));
  return example && veiled(example.before) + GAP + veiled(example.after);
}

const endingOf = ({ example, word }: Card): string => /(?:ing|ed|ly|s)$/.exec(example?.word ?? word)?.[0] ?? '';

const takesAn = ({ word }: Card): boolean => /^[aeiou]/.test(word);

/** The right choice among wrong ones that grammar alone does not rule out, every order equally likely. */
function choicesFor(
  card: Card,
  cards: readonly Card[],
  textOf: (card: Card) => string | undefined,
  random: Random,
): string[] {
  const followsArticle = /\ban? $/i.test(card.example?.before ?? '');
  const likeness = (other: Card): number =>
    Number(other.entry.partOfSpeech === card.entry.partOfSpeech) +
    Number(endingOf(other) === endingOf(card)) +
    Number(followsArticle && takesAn(other) === takesAn(card));
  const rivals = shuffled(cards, random).filter((other) => !card.hides(other.word) && !other.hides(card.word));
  const wrong = new Set(rivals.sort((a, b) => likeness(b) - likeness(a)).flatMap((other) => textOf(other) ?? []));
  wrong.delete(textOf(card)!);
  return wrong.size > 0 ? shuffled([textOf(card)!, ...[...wrong].slice(0, WRONG_CHOICES)], random) : [];
}

const POSERS: Record<QuestionKind, (card: Card, cards: readonly Card[], random: Random) => Posed | undefined> = {
  unscramble(card, _, random) {
    const { length } = lettersOf(card.word);
    if (!isAllLetters(card.word) || length < SCRAMBLE_LETTERS.fewest || length > SCRAMBLE_LETTERS.most)
      return undefined;
    const prompt = scrambled(card.word, random);
    return prompt === undefined
      ? undefined
      : { prompt, choices: [], hint: meaningOf(card) ?? gappedSentence(card), answer: card.word };
  },
  gap(card, cards, random) {
    const prompt = gappedSentence(card);
    if (prompt === undefined) return undefined;
    return {
      prompt,
      choices: choicesFor(card, cards, (each) => each.example?.word ?? each.word, random),
      answer: card.example!.word,
    };
  },
  meaning(card, cards, random) {
    // A gap in one meaning would point to it, or away from it.
    const textOf = (each: Card): string | undefined => meaningOf(each)?.replaceAll(GAP, '…');
    const answer = textOf(card);
    const choices = answer === undefined ? [] : choicesFor(card, cards, textOf, random);
    return choices.length > 0 ? { prompt: card.word, choices, answer: answer! } : undefined;
  },
};

/**
 * Up to `count` questions, the kinds taking turns. Every word is asked once before any is asked again, and never twice
 * in the same way.
 */
export function makeQuestions({ count, kinds, language, entries, others }: QuestionPlan, random: Random): Question[] {
  const asked = shuffled(entries, random).map((entry) => cardOf(entry, language));
  const cards = [...asked, ...others.map((entry) => cardOf(entry, language))];
  const turns = shuffled(new Set(kinds), random);
  const questions: Question[] = [];
  for (const card of turns.flatMap(() => asked)) {
    if (questions.length === count) break;
    const turn = questions.length % turns.length;
    for (const kind of [...turns.slice(turn), ...turns.slice(0, turn)]) {
      const posed = questions.some((each) => each.entry === card.entry && each.kind === kind)
        ? undefined
        : POSERS[kind](card, cards, random);
      if (!posed) continue;
      questions.push({ kind, ...posed, entry: card.entry, example: card.example });
      break;
    }
  }
  return questions;
}

/** Whether an answer is right, in any case. A typed word may lack its accents, or be another everyday word of the letters. */
export function isRight({ kind, choices, answer }: Question, given: string, language: string | null): boolean {
  const word = normaliseWord(given.trim());
  if (choices.length > 0) return word === normaliseWord(answer);
  if (withoutAccents(word) === withoutAccents(answer)) return true;
  return (
    kind === 'unscramble' && primaryLanguage(language) === 'en' && sameLetters(word, answer) && isCommonWord(word, 35)
  );
}
