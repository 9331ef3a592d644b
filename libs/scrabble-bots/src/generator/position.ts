import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import {
  BLANK,
  type Board,
  columnName,
  EMPTY,
  readTiles,
  type Rules,
  typedTiles,
  writeTiles,
} from '@wordmill/scrabble';
import { Alphabet } from '../graph/alphabet';

/** A board and a rack that fit their rules. */
export type RackAndBoard = Readonly<{ rules: Rules; board: Board; rack: string }>;

type PositionRefusal = Refusal<'bad-board' | 'bad-rack'>;

function checkBoard(written: Board, { layout }: Rules, alphabet: Alphabet): Result<Board, PositionRefusal> {
  if (written.length !== layout.length) {
    const advice = 'For another board, give options.size or options.layout.';
    return refuse('bad-board', `The board needs ${layout.length} rows and has ${written.length}. ${advice}`);
  }
  const board = written.map(readTiles);
  const width = layout[0]!.length;
  for (const [index, row] of board.entries()) {
    const squares = [...row];
    if (squares.length !== width) {
      return refuse('bad-board', `Row ${index + 1} of the board needs ${width} squares and has ${squares.length}.`);
    }
    const column = squares.findIndex((tile) => tile !== EMPTY && alphabet.numberOf(tile) < 0);
    if (column >= 0) {
      const advice = 'A square is "." or a letter of the tile set, in lower case for a blank.';
      return refuse(
        'bad-board',
        `${columnName(column)}${index + 1} holds "${writeTiles(squares[column]!)}". ${advice}`,
      );
    }
  }
  return ok(board);
}

/** Accepts a board of the layout's size and a rack, in either case, whose tiles are all of the set's alphabet. */
export function checkPosition(written: RackAndBoard): Result<RackAndBoard, PositionRefusal> {
  const { rules } = written;
  const alphabet = new Alphabet(rules.tiles);
  const board = checkBoard(written.board, rules, alphabet);
  if (!board.ok) return board;
  const rack = typedTiles(written.rack, rules.tiles);
  const stranger = [...rack].find((tile) => tile !== BLANK && !alphabet.faces.includes(tile));
  if (stranger !== undefined) {
    const advice = /\p{L}/u.test(stranger)
      ? `For the book's own letters, give options.tiles: "book".`
      : 'A blank is "?".';
    return refuse(
      'bad-rack',
      `The rack holds "${writeTiles(stranger)}", which is no letter of the tile set. ${advice}`,
    );
  }
  if (rack.length < 1 || rack.length > rules.rackSize) {
    return refuse('bad-rack', `A rack holds 1 to ${rules.rackSize} tiles, not ${rack.length}.`);
  }
  return ok({ rules, board: board.value, rack });
}
