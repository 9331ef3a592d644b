import { type Command, Option } from 'commander';
import { addGame, type PlayFlags, wholeNumber } from '../play-flags';

interface ShuffleFlags extends PlayFlags {
  readonly target?: number;
  readonly turns?: string;
  readonly minLength?: number;
  readonly maxLength?: number;
}

const EXAMPLES = `
Examples:
  wordmill play shuffle                            two players, common English words
  wordmill play shuffle moby.txt --player North    alone, with the words of a book
  wordmill play shuffle --bot medium --target 20   against the computer
  wordmill play shuffle --server localhost:3000 --open`;

export function definePlayShuffle(play: Command): void {
  addGame(play, 'shuffle')
    .description('Word Shuffle: find the word in a scramble')
    .option('--target <points>', 'the score that wins (default: 40)', wholeNumber)
    .addOption(
      new Option('--turns <rule>', 'whether a player who scores keeps the turn (default: keep)').choices([
        'keep',
        'alternate',
      ]),
    )
    .option('--min-length <letters>', 'the shortest word (default: 4)', wholeNumber)
    .option('--max-length <letters>', 'the longest word (default: 8)', wholeNumber)
    .addHelpText('after', EXAMPLES)
    .action(async (books: string[], flags: ShuffleFlags) => {
      const [{ playGame }, { shuffleConsole }] = await Promise.all([
        import('../play-game'),
        import('./shuffle-console'),
      ]);
      const { target, turns, minLength, maxLength } = flags;
      await playGame({
        kind: 'shuffle',
        console: shuffleConsole,
        books,
        flags,
        options: { target, turns, minLength, maxLength },
      });
    });
}
