import type { ScrabbleGame } from '@wordmill/contracts';
import { columnName, EMPTY, isBlank, STAR, tileLabel, valueOf, withTileIds, writeTiles } from '@wordmill/scrabble';
import { colour, wantsColour } from '../../terminal/colour';
import { nameOf, scoresOf } from '../game-console';

/** Without colour, a label such as `2W` would be hard to tell from the tiles, so each premium has a mark too. */
const PREMIUMS = [
  { symbol: 'd', label: '2L', mark: "'", meaning: 'letter ×2', paint: colour.cyan },
  { symbol: 't', label: '3L', mark: '"', meaning: 'letter ×3', paint: colour.blue },
  { symbol: 'q', label: '4L', mark: '^', meaning: 'letter ×4', paint: colour.blue },
  { symbol: 'D', label: '2W', mark: '-', meaning: 'word ×2', paint: colour.magenta },
  { symbol: 'T', label: '3W', mark: '=', meaning: 'word ×3', paint: colour.red },
  { symbol: 'Q', label: '4W', mark: '#', meaning: 'word ×4', paint: colour.red },
  { symbol: STAR, label: ' *', mark: '*', meaning: 'start', paint: colour.magenta },
] as const;

/** With this few left, players count the tiles that they have not seen. */
const TRACKING_FROM = 30;

const coloured = (): boolean => wantsColour(process.stdout, process.env);

function drawTile(tile: string, fresh = false): string {
  const paint = fresh ? colour.green : isBlank(tile) ? colour.cyan : colour.yellow;
  return paint(colour.inverse(tileLabel(tile).padStart(2).padEnd(3)));
}

function drawSquare(symbol: string): string {
  const premium = PREMIUMS.find((each) => each.symbol === symbol);
  if (!premium) return colour.dim(' . ');
  return coloured() ? premium.paint(`${premium.label} `) : ` ${premium.mark} `;
}

function drawBoard({ board, rules, history }: ScrabbleGame): string[] {
  const last = history.findLast((entry) => entry.type === 'play' && !entry.withdrawn);
  const fresh = last?.type === 'play' ? last.placed : [];
  const rows = board.map((tiles, row) => {
    const squares = [...tiles].map((tile, column) =>
      tile === EMPTY
        ? drawSquare(rules.layout[row]![column]!)
        : drawTile(
            tile,
            fresh.some((square) => square.row === row && square.column === column),
          ),
    );
    return `${colour.bold(String(row + 1).padStart(2))} ${squares.join('')}`.trimEnd();
  });
  const columns = [...board[0]!].map((_, column) => columnName(column)).join('  ');
  const used = PREMIUMS.filter(({ symbol }) => rules.layout.some((row) => row.includes(symbol)));
  const legend = coloured() ? [] : [`   ${used.map(({ mark, meaning }) => `${mark} ${meaning}`).join('  ')}`];
  return [`    ${colour.bold(columns)}`, ...rows, ...legend];
}

function drawRack({ rack, rules }: ScrabbleGame): string[] {
  if (!rack) return [];
  const values = [...rack].map((tile) => String(valueOf(tile, rules.tiles)).padStart(2).padEnd(3));
  return [
    '',
    `Rack  ${[...rack].map((tile) => drawTile(tile)).join(' ')}`,
    colour.dim(`      ${values.join(' ')}`.trimEnd()),
  ];
}

/** As `4:07`, `-0:12` in overtime, or `53 h` at a slow pace. */
function timeText(milliseconds: number): string {
  const seconds = Math.abs(Math.ceil(milliseconds / 1000));
  if (seconds > 7200) return `${Math.floor(seconds / 3600)} h`;
  return `${milliseconds < 0 ? '-' : ''}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The board, the scores, the clocks, the bag and the viewer's rack with its values. */
export function drawPosition(written: ScrabbleGame): string {
  const game = withTileIds(written);
  const clocks = game.clocks?.map((left, seat) => `${nameOf(game, seat)} ${timeText(left)}`);
  const unseen = Object.entries(game.unseen).map(([tile, count]) => writeTiles(tile.repeat(count)));
  const tracking = game.rack && game.bag <= TRACKING_FROM ? [colour.dim(`Unseen: ${unseen.join(' ')}`)] : [];
  return [
    '',
    ...drawBoard(game),
    '',
    `${colour.bold(scoresOf(game))}. ${game.bag} in the bag.`,
    ...(clocks ? [`Time left: ${clocks.join(', ')}.`] : []),
    ...tracking,
    ...drawRack(game),
  ].join('\n');
}
