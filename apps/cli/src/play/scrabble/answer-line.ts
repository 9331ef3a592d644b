import type { ScrabbleGame } from '@wordmill/contracts';
import { parseCoordinate } from '@wordmill/scrabble';
import { colour } from '../../terminal/colour';
import { plainText } from '../plain-text';
import type { Table } from '../table';
import { drawPosition } from './draw-position';

async function quotationOf(typed: string | undefined, { history }: ScrabbleGame, table: Table): Promise<string> {
  const last = history.findLast((entry) => entry.type === 'play' && !entry.withdrawn);
  const word = typed ?? (last?.type === 'play' ? last.word : undefined);
  if (word === undefined) return colour.red('No word has been played yet.');
  const quoted = await table.quote(word);
  if (!quoted.ok) return colour.red(quoted.error.detail);
  const { evidence } = quoted.value;
  return evidence ? plainText(`"${evidence.quote}" (${evidence.book})`) : `${quoted.value.word} is not in the books.`;
}

/** Answers `board`, and `quote` with a word or, for the last one played, without. `quote 8H` is a play. */
export async function answerLine(line: string, game: ScrabbleGame, table: Table): Promise<string | undefined> {
  if (/^\/?board$/i.test(line)) return drawPosition(game);
  const asked = /^\/?quote(?:\s+(\S+))?$/i.exec(line);
  return asked && !parseCoordinate(asked[1] ?? '') ? quotationOf(asked[1], game, table) : undefined;
}
