import { type Command, InvalidArgumentError } from 'commander';
import { addGame, oneOf, wholeNumber } from '../play-flags';
import type { ScrabbleFlags } from './book-scrabble';

const EXAMPLES = `
Examples:
  wordmill play scrabble --bot medium                   against the computer, with English words
  wordmill play scrabble moby.txt -p North -p South     two players; it asks which words count
  wordmill play scrabble emma.txt/1-3 --choice bonus -b easy --review
  wordmill play scrabble quijote.txt --tiles spanish --clock 25+0 --overtime 10 --record game.gcg
  wordmill play scrabble --options house.json           such as {"rackSize": 8, "ban": ["qi"]}
  wordmill play scrabble --server localhost:3000 --open --challenge double`;

const TILES = ['english', 'french', 'german', 'spanish', 'catalan', 'dutch', 'polish', 'book'];

function readClock(value: string): ScrabbleFlags['clock'] {
  const [, minutes, increment = 0] = /^(\d{1,4}(?:\.\d+)?)(?:\+(\d{1,4}))?$/.exec(value.trim()) ?? [];
  if (minutes === undefined)
    throw new InvalidArgumentError('It must be minutes, such as 25, or minutes+seconds: 15+5.');
  return { seconds: Math.round(60 * Number(minutes)), increment: Number(increment) };
}

export function definePlayScrabble(play: Command): void {
  addGame(play, 'scrabble')
    .description('Book Scrabble: a crossword game whose dictionary is the books')
    .addOption(oneOf('--rules <rules>', 'classroom has no blanks and no bonus', ['standard', 'classroom']))
    .addOption(oneOf('--challenge <rule>', 'void refuses invalid words', ['void', 'single', 'double', 'five-point']))
    .addOption(oneOf('--tiles <set>', "a language's official tiles; book makes some from the books' letters", TILES))
    .option('--size <squares>', 'the side of the board, an odd number from 5 to 25 (default: 15)', wholeNumber)
    .option('--book-bonus <points>', 'for a word of four letters or more from the first book', wholeNumber)
    .option('--hints', 'let players ask for hints')
    .option('--clock <minutes[+seconds]>', "each player's time, and what is added after each turn", readClock)
    .option('--overtime <minutes>', 'how long a clock may run over, at ten points a minute', wholeNumber)
    .option('--days-per-move <days>', 'a slow pace, for a game on a server', wholeNumber)
    .option('--play-on', 'when one of three or four players leaves, the rest play on')
    .option('--options <file>', 'further options as JSON: layout, tiles, rackSize, bonus, premiums, allow, ban')
    .option('--review', 'afterwards, show the turns that missed most, by score and the tiles kept')
    .option('--record <file>', 'afterwards, save the game as GCG')
    .addHelpText('after', EXAMPLES)
    .action(async (books: string[], flags: ScrabbleFlags) =>
      (await import('./book-scrabble')).playScrabble(books, flags),
    );
}
