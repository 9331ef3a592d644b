import type { ScrabbleGame, ScrabbleOutcome } from '@wordmill/contracts';
import { localScrabbleKind } from '@wordmill/games';
import { parseCoordinate, withTileIds } from '@wordmill/scrabble';
import { colour } from '../../terminal/colour';
import { explained, type GameConsole } from '../game-console';
import type { Table } from '../table';
import { drawPosition } from './draw-position';
import { readMove } from './read-move';
import { reportMove } from './report-move';

async function quotationOf(typed: string | undefined, game: ScrabbleGame, table: Table): Promise<string> {
  const last = game.history.findLast((entry) => entry.type === 'play' && !entry.withdrawn);
  const word = typed ?? (last?.type === 'play' ? last.word : undefined);
  return word === undefined ? colour.red('No word has been played yet.') : explained(word, game, table);
}

/** Answers `board`, and `quote` with a word or, for the last one played, without. `quote 8H` is a play. */
async function answerLine(line: string, game: ScrabbleGame, table: Table): Promise<string | undefined> {
  if (/^\/?board$/i.test(line)) return drawPosition((await table.view(game.seat)) as ScrabbleGame);
  const asked = /^\/?quote(?:\s+(\S+))?$/i.exec(line);
  return asked && !parseCoordinate(asked[1] ?? '') ? quotationOf(asked[1], game, table) : undefined;
}

const HELP = `8H horn       play across from row 8, column H; H8 runs down
8H HORn       beside capitals, a small letter is a blank
exchange QV?  put tiles back in the bag; ? is a blank
pass          miss your turn
challenge     dispute the last play, in a game with --challenge
hint          see the best plays, in a game with --hints
quote horn    see what a word on the board means, and the book's sentence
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
  read: (line, game) => readMove(line, withTileIds(game)),
  report({ seat, move, outcome }, game) {
    const told = reportMove(seat, move?.type, outcome as ScrabbleOutcome, game);
    return game.status === 'over' ? `${drawPosition({ ...game, rack: undefined })}\n\n${told}` : told;
  },
};
