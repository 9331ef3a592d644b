import type { Command } from 'commander';
import { addGame, dailyFlag, oneOf, type PlayFlags, wholeNumber } from '../play-flags';

interface ShuffleFlags extends PlayFlags {
  readonly target?: number;
  readonly turns?: string;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly rounds?: number;
  readonly anagrams?: string;
  readonly accents?: string;
  readonly slips?: string;
}

const EXAMPLES = `
Examples:
  wordmill play shuffle                            two players, common English words
  wordmill play shuffle moby.txt --player North    alone, with the words of a book
  wordmill play shuffle --bot medium --target 20   against the computer
  wordmill play shuffle emma.txt/1-3 --daily       today's five words from three chapters
  wordmill play shuffle --server localhost:3000 --open`;

export function definePlayShuffle(play: Command): void {
  addGame(play, 'shuffle')
    .description('Word Shuffle: find the word in a scramble')
    .option('--target <points>', 'the score that wins (default: 40)', wholeNumber)
    .option('--rounds <words>', 'end after this many words', wholeNumber)
    .addOption(oneOf('--turns <rule>', 'whether a player who scores keeps the turn', ['keep', 'alternate']))
    .option('--min-length <letters>', 'the shortest word (default: 4)', wholeNumber)
    .option('--max-length <letters>', 'the longest word (default: 8)', wholeNumber)
    .addOption(
      oneOf('--anagrams <which>', 'everyday takes an English anagram that the books lack', ['books', 'everyday']),
    )
    .addOption(oneOf('--accents <rule>', 'whether an answer needs its accents', ['exact', 'ignore']))
    .addOption(oneOf('--slips <rule>', 'what a repeated guess or one of other letters brings', ['cost', 'warn']))
    .addOption(dailyFlag())
    .addHelpText('after', EXAMPLES)
    .action(async (books: string[], flags: ShuffleFlags) => {
      const [{ playGame }, { shuffleConsole }] = await Promise.all([
        import('../play-game'),
        import('./shuffle-console'),
      ]);
      const { target, rounds, turns, minLength, maxLength, anagrams, accents, slips } = flags;
      await playGame({
        kind: 'shuffle',
        console: shuffleConsole,
        books,
        flags,
        options: { target, rounds, turns, minLength, maxLength, anagrams, accents, slips },
      });
    });
}
