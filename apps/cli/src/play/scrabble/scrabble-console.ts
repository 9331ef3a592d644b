import type { ScrabbleGame, ScrabbleOutcome } from '@wordmill/contracts';
import { localScrabbleKind } from '@wordmill/games';
import { colour } from '../../terminal/colour';
import type { GameConsole } from '../game-console';
import { answerLine } from './answer-line';
import { drawPosition } from './draw-position';
import { readMove } from './read-move';
import { reportMove } from './report-move';

const HELP = `8H horn       play across from row 8, column H; H8 runs down
8H HORn       beside capitals, a small letter is a blank
exchange QV?  put tiles back in the bag; ? is a blank
pass          miss your turn
challenge     dispute the last play, in a game with --challenge
hint          see the best plays, in a game with --hints
quote horn    see the book's sentence for a word on the board
board         draw the board again`;

function adviceFor({ actions, challengeable }: ScrabbleGame): string[] {
  if (!actions.includes('challenge')) return [];
  const words = challengeable.join(', ');
  const advice = actions.includes('play')
    ? `You may challenge ${words}.`
    : `That play went out. Challenge ${words}, or pass to end the game.`;
  return [colour.yellow(advice)];
}

export const scrabbleConsole: GameConsole<ScrabbleGame> = {
  kind: localScrabbleKind,
  help: HELP,
  hasSecrets: true,
  // Only a hint leaves the scoresheet as it was, and drawing the board again would push the hint out of sight.
  show: (game, earlier) =>
    earlier?.history.length === game.history.length ? '' : [drawPosition(game), ...adviceFor(game)].join('\n'),
  showWaiting: drawPosition,
  answer: answerLine,
  read: readMove,
  report({ seat, move, outcome }, game) {
    const told = reportMove(seat, move?.type, outcome as ScrabbleOutcome, game);
    return game.status === 'over' ? `${drawPosition({ ...game, rack: undefined })}\n\n${told}` : told;
  },
};
