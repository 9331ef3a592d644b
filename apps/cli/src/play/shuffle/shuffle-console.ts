import type { ShuffleGame, ShuffleOutcome } from '@wordmill/contracts';
import { shuffleKind, typedWord } from '@wordmill/games';
import { ok, refuse } from '@wordmill/kernel';
import { sameLetters } from '@wordmill/puzzles';
import { colour } from '../../terminal/colour';
import { type GameConsole, plainText, scoresOf } from '../game-console';

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const shuffleConsole: GameConsole<ShuffleGame> = {
  kind: (shelf) => shuffleKind(shelf.ask),
  help: 'WORD      guess it: five guesses, worth 5, 4, 3, 2 and 1\n-1        reveal the word and pass the turn',

  show({ round, players, options, scramble, guessesLeft }, earlier) {
    const puzzle = `${colour.bold(scramble)}  ${colour.dim(`(${counted(guessesLeft, 'guess', 'guesses')} left)`)}`;
    if (earlier?.round === round) return puzzle;
    return `\nRound ${round}. ${scoresOf({ players })}; first to ${options.target}.\n${puzzle}`;
  },

  read(line) {
    if (line === '-1' || line.toLowerCase() === '/reveal') return ok({ type: 'reveal' });
    return line.startsWith('/')
      ? refuse('unknown-command', `There is no ${line}; try /help.`)
      : ok({ type: 'guess', word: line });
  },

  isWord: (line, { scramble }) => sameLetters(typedWord(line), scramble),

  report({ seat, move, outcome }, { players, lastRound, scramble, seat: viewer }) {
    const { correct, points, word } = outcome as ShuffleOutcome;
    const { name } = players[seat]!;
    const answer = `The word was "${word ?? ''}".`;
    if (move?.type === 'reveal') return `${name} passes. ${answer}`;
    const guess = plainText(String(move?.word));
    const lead =
      seat === viewer ? '' : `${name} tries "${guess}" for ${word === undefined ? scramble : lastRound!.scramble}. `;
    if (!correct) return `${lead}${colour.yellow('Wrong.')}${word === undefined ? '' : ` ${answer}`}`;
    const aside = typedWord(guess) === word ? '' : ` The word drawn was "${word ?? ''}".`;
    return `${lead}${colour.green('Right!')} ${counted(points, 'point', 'points')}.${aside}`;
  },
};
