import type { Command } from 'commander';

/** What each question does, and some ways to ask it. */
const QUESTIONS = {
  words: ['list the words by count', 'emma.txt --stopwords skip --top 20', 'novels/ --group family --csv > words.csv'],
  concordance: [
    'show each hit of a search in its context',
    'whale moby-dick.txt --chapters 1-3',
    "'old *' novels/ --sort right",
    'whale --server localhost:3000 --where author:Melville',
  ],
  collocates: ['list the words that stand near a word', 'whale moby-dick.txt --span 3 --stopwords skip'],
  phrases: ['list the commonest phrases', 'emma.txt --size 3 --min-count 5'],
  keywords: [
    'list the words that mark books out from others',
    'emma.txt --against novels/ --names skip',
    'emma.txt --against english',
    'emma.txt --chapters 3 --against-rest',
  ],
  chapters: ["list a book's chapters", 'emma.epub'],
  names: ["list a book's people and places", 'emma.txt --chapters 1-3'],
  vocabulary: ['list the words worth teaching, with their meanings', 'emma.txt --chapters 4-6 --new --min-band 4'],
  sheet: ['make a puzzle sheet to print', 'emma.txt --chapters 1-3 --puzzles gaps,crossword > sheet.html'],
} as const;

export type Kind = keyof typeof QUESTIONS;

/** The questions about books. Their options come from their routes' schemas, which load only for the one that is named. */
export async function defineQuestions(program: Command): Promise<void> {
  const [first, second] = process.argv.slice(2);
  for (const kind of Object.keys(QUESTIONS) as Kind[]) {
    const [description, ...examples] = QUESTIONS[kind];
    const command = program
      .command(kind)
      .description(description)
      .addHelpText('after', `\nExamples:\n${examples.map((example) => `  wordmill ${kind} ${example}`).join('\n')}`);
    if (first === 'complete' || (first === 'help' ? second : first) === kind) {
      (await import('./options')).defineQuestion(command, kind);
    }
  }
}
