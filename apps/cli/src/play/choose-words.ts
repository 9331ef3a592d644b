import { ENGLISH, type GameKindName, WORD_CHOICES, type WordChoice, wordChoice } from '@wordmill/contracts';
import { primaryLanguage } from '@wordmill/lexicon';
import { tilesForLanguage } from '@wordmill/scrabble';
import type { Prompt } from '../terminal/prompt';

type Options = Readonly<Record<string, unknown>>;

/** The books that were named, and the language of the first. */
export type Named = Readonly<{ books: readonly string[]; language: string | undefined }>;

const CHOICES = Object.keys(WORD_CHOICES) as WordChoice[];

const isEnglish = ({ language }: Named): boolean => primaryLanguage(language) === 'en';

/** Asks which words count. Enter takes what suits the book, as does the end of the input. */
export async function askChoice(kind: GameKindName, named: Named, prompt: Prompt): Promise<WordChoice> {
  const labels =
    kind === 'scrabble' ? WORD_CHOICES : { ...WORD_CHOICES, bonus: 'Any word, with puzzles from the book' };
  const usual = isEnglish(named) ? 1 : 2;
  console.log(
    ['Which words count?', ...CHOICES.map((choice, index) => `  ${index + 1}  ${labels[choice]}`)].join('\n'),
  );
  for (;;) {
    const line = await prompt.ask(`1, 2 or 3 (Enter for ${usual}): `);
    const choice = CHOICES[(line ? Number(line) : usual) - 1];
    if (choice) return choice;
  }
}

/** The books and options that a choice comes to: those that the web app would set. */
export function chosenWords(
  kind: GameKindName,
  choice: WordChoice,
  named: Named,
): { books: string[]; options: Options } {
  const { books, options } = wordChoice(choice, named.books);
  const { words } = options;
  if (kind === 'ladder') return { books, options: { words } };
  if (kind === 'shuffle') return { books, options: { words, anagrams: 'everyday', accents: 'ignore', slips: 'warn' } };
  const isForeign = books[0] !== ENGLISH && !isEnglish(named);
  return { books, options: isForeign ? { ...options, tiles: tilesForLanguage(named.language) ?? 'book' } : options };
}
