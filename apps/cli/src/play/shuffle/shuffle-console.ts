import type { ShuffleGame, ShuffleOutcome } from '@wordmill/contracts';
import { shuffleKind, typedWord } from '@wordmill/games';
import { ok, refuse } from '@wordmill/kernel';
import { sameLetters } from '@wordmill/puzzles';
import { colour } from '../../terminal/colour';
import { answerQuote, type GameConsole, nameOf, plainText, scoresOf } from '../game-console';

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const shuffleConsole: GameConsole<ShuffleGame> = {
  kind: (shelf) => shuffleKind(shelf.ask),
  help: [
    'WORD      guess it: five guesses, worth 5, 4, 3, 2 and 1',
    '-1        reveal the word and pass the turn',
    "/quote    see what the last word means, and the book's sentence",
  ].join('\n'),

  show({ round, players, options, scramble, guessesLeft }, earlier) {
    const puzzle = `${colour.bold(scramble)}  ${colour.dim(`(${counted(guessesLeft, 'guess', 'guesses')} left)`)}`;
    if (earlier?.round === round) return puzzle;
    const [of, goal] = options.rounds ? [` of ${options.rounds}`, ''] : ['', `; first to ${options.target}`];
    return `\nRound ${round}${of}. ${scoresOf({ players })}${goal}.\n${puzzle}`;
  },

  read(line) {
    if (line === '-1' || line.toLowerCase() === '/reveal') return ok({ type: 'reveal' });
    return line.startsWith('/')
      ? refuse('unknown-command', `There is no ${line}; try /help.`)
      : ok({ type: 'guess', word: line });
  },

  isWord: (line, { scramble }) => sameLetters(typedWord(line), scramble),

  answer: (line, game, table) => answerQuote(line, game.lastRound?.answer ?? game.lastRound?.word, game, table),

  ending: ({ players, ending }) =>
    players.length === 1 && ending === 'rounds' ? `You scored ${players[0]!.score}.` : undefined,

  report({ seat, move, outcome }, { players, lastRound, scramble, seat: viewer }) {
    const { correct, points, word, answer: anagram } = outcome as ShuffleOutcome;
    const name = nameOf({ players }, seat);
    const answer = `The word was "${word ?? ''}".`;
    if (move?.type === 'reveal') return `${name} passes. ${answer}`;
    const guess = plainText(String(move?.word));
    const lead =
      seat === viewer ? '' : `${name} tries "${guess}" for ${word === undefined ? scramble : lastRound!.scramble}. `;
    if (!correct) return `${lead}${colour.yellow('Wrong.')}${word === undefined ? '' : ` ${answer}`}`;
    const aside = anagram
      ? ` The word drawn was "${word ?? ''}".`
      : typedWord(guess) === word
        ? ''
        : ` It is spelt "${word ?? ''}".`;
    return `${lead}${colour.green('Right!')} ${counted(points, 'point', 'points')}.${aside}`;
  },
};
