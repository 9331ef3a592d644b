import type { ScrabbleEntry, ScrabbleGame, ScrabbleOutcome, ScrabbleVerdict } from '@wordmill/contracts';
import { whyUnfair } from '@wordmill/lexicon';
import { colour } from '../../terminal/colour';
import { cited, nameOf } from '../game-console';

function verdictText({ word, valid, evidence, house, kind }: ScrabbleVerdict): string {
  if (house) return `  The house ${valid ? 'allows' : 'bans'} ${word}.`;
  if (kind) return `  ${colour.red(whyUnfair(word, kind))}`;
  if (!valid) return `  ${colour.red(word)} is not in the books.`;
  return `  ${colour.green(word)} is valid${evidence ? `: ${cited(evidence)}` : '.'}`;
}

function entryText(entry: ScrabbleEntry, { players, rules }: ScrabbleGame): string {
  const name = nameOf({ players }, entry.seat);
  switch (entry.type) {
    case 'play': {
      const parts = [
        ...entry.words.map(({ word, score }) => `${word} ${score}`),
        ...(entry.bonus ? [`bonus ${entry.bonus}`] : []),
        ...(entry.bookBonus ? [`the book's bonus ${entry.bookBonus}`] : []),
      ];
      const sum = parts.length > 1 ? ` (${parts.join(', ')})` : '';
      return `${name} plays ${entry.at} ${colour.bold(entry.word)} for ${entry.score}${sum}.`;
    }
    case 'exchange':
      return `${name} exchanges ${entry.count} ${entry.count === 1 ? 'tile' : 'tiles'}.`;
    case 'pass':
      return `${name} passes.`;
    case 'challenge': {
      const cost = !entry.upheld && rules.challenge === 'double' ? [`${name} loses the turn.`] : [];
      return [`${name} challenges.`, ...entry.verdicts.map(verdictText), ...cost].join('\n');
    }
    case 'withdrawal':
      return `${name} takes the play back, and loses its ${-entry.score}.`;
    case 'challenge-bonus':
      return `${name} gains ${entry.score}.`;
    case 'rack-bonus':
      return `${name} is out, and gains ${entry.score} for ${entry.tiles}.`;
    case 'rack-penalty':
      return `${name} is left with ${entry.tiles}, and loses ${-entry.score}.`;
    case 'time-penalty':
      return `${name} loses ${-entry.score} for overtime.`;
    case 'timed-out':
      return `${name} runs out of time.`;
    case 'resign':
      return `${name} resigns.`;
  }
}

/** The lines that a move added to the scoresheet: its own and those that followed from it. */
function linesOf(type: string | undefined, { history, ending }: ScrabbleGame): ScrabbleEntry[] {
  // A pass that accepts the last play has no line of its own.
  const first = type === 'pass' && ending === 'went-out' ? 'rack-bonus' : type;
  return history.slice(history.findLastIndex((entry) => entry.type === first));
}

/** Tells of a move, given the game as it was afterwards. Only whoever asked for a hint has its plays. */
export function reportMove(
  seat: number,
  type: string | undefined,
  { hints }: ScrabbleOutcome,
  game: ScrabbleGame,
): string {
  if (type !== 'hint')
    return linesOf(type, game)
      .map((entry) => entryText(entry, game))
      .join('\n');
  if (!hints) return `${nameOf(game, seat)} takes a hint.`;
  if (hints.length === 0) return 'This rack has no play. Exchange or pass.';
  return `Try ${hints.map(({ at, word, score, bookBonus }) => `${at} ${word} (${score}${bookBonus ? ", the book's" : ''})`).join(', ')}.`;
}
