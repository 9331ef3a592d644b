import { type Command, Option } from 'commander';
import { addGame, type PlayFlags, wholeNumber } from '../play-flags';

interface ScrabbleFlags extends PlayFlags {
  readonly rules?: string;
  readonly challenge?: string;
  readonly tiles?: string;
  readonly size?: number;
  readonly hints?: boolean;
  readonly options?: string;
}

const EXAMPLES = `
Examples:
  wordmill play scrabble --bot medium                   against the computer, with English words
  wordmill play scrabble moby.txt -p North -p South     two players, and only Melville's words
  wordmill play scrabble bovary.txt --tiles book -b easy
  wordmill play scrabble --options house.json           such as {"rackSize": 8, "ban": ["qi"]}
  wordmill play scrabble --server localhost:3000 --open --challenge double`;

const choice = (flag: string, about: string, choices: string[]): Option =>
  new Option(flag, `${about} (default: ${choices[0]!})`).choices(choices);

export function definePlayScrabble(play: Command): void {
  addGame(play, 'scrabble')
    .description('Book Scrabble: a crossword game whose dictionary is the books')
    .addOption(choice('--rules <rules>', 'classroom has no blanks and no bonus', ['standard', 'classroom']))
    .addOption(choice('--challenge <rule>', 'void refuses invalid words', ['void', 'single', 'double', 'five-point']))
    .addOption(choice('--tiles <set>', "book makes tiles from the books' own letters", ['english', 'book']))
    .option('--size <squares>', 'the side of the board, an odd number from 5 to 25 (default: 15)', wholeNumber)
    .option('--hints', 'let players ask for hints')
    .option('--options <file>', 'further options as JSON: layout, tiles, rackSize, bonus, premiums, allow, ban')
    .addHelpText('after', EXAMPLES)
    .action(async (books: string[], flags: ScrabbleFlags) => {
      const [{ playGame }, { scrabbleConsole }, { readOptionsFile }] = await Promise.all([
        import('../play-game'),
        import('./scrabble-console'),
        import('./options-file'),
      ]);
      const { rules, challenge, tiles, size, hints } = flags;
      const given = Object.entries({ rules, challenge, tiles, size, hints }).filter(([, value]) => value !== undefined);
      const options = { ...(await readOptionsFile(flags.options)), ...Object.fromEntries(given) };
      await playGame({ kind: 'scrabble', console: scrabbleConsole, books, flags, options });
    });
}
