import { type Command, Option } from 'commander';
import { addGame, dailyFlag, oneOf, wholeNumber } from '../play-flags';
import type { WordStepFlags } from './word-step';

const EXAMPLES = `
It asks for the word file, the two words and who plays, where flags did not say.

Examples:
  wordmill play ladder
  wordmill play ladder words.txt --from cold --to warm --human
  wordmill play ladder english --length 5 --steps 6 --seed class-4b --human
  wordmill play ladder english --steps 4 --bot easy        a race against the computer
  wordmill play ladder emma.txt --daily`;

export function definePlayLadder(play: Command): void {
  addGame(play, 'ladder')
    .description('Word Step: reach a word by changing one letter at a time')
    .option('--from <word>', 'the word to start from')
    .option('--to <word>', 'the word to reach')
    .option('--length <letters>', 'make a puzzle of words this long', wholeNumber)
    .option('--steps <steps>', 'make a puzzle of this many steps', wholeNumber)
    .addOption(oneOf('--undo <rule>', 'whether a step that is taken back still counts', ['free', 'costs']))
    .addOption(dailyFlag())
    .option('--human', 'you play')
    .addOption(new Option('--computer', 'the computer plays').conflicts(['human', 'join']))
    .addHelpText('after', EXAMPLES)
    .action(async (books: string[], flags: WordStepFlags) => (await import('./word-step')).playWordStep(books, flags));
}
