import { columnName, type PlacedTile, premiumOf, type Rules, type Square, STAR, tileAt } from '@wordmill/scrabble';
import { type CSSProperties, type PointerEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { type Cursor, isSameSquare, scoreSide } from './draft';
import { GameTile, tileName } from './pieces';
import './board.css';

const TIMES = ['', '', 'double', 'triple', 'quadruple'];

interface Props {
  readonly rules: Rules;
  readonly board: readonly string[];
  /** The squares of the latest play. */
  readonly fresh: readonly Square[];
  /** The squares of the words that earned the book's bonus. */
  readonly marked?: readonly Square[];
  readonly loose: readonly PlacedTile[];
  /** What the loose tiles would score. */
  readonly score: number | undefined;
  readonly cursor: Cursor | undefined;
  /** The square under a dragged tile. Its row and column light up, since a thumb hides the square itself. */
  readonly aim?: Square | undefined;
  readonly zoomed: boolean;
  readonly onTap: (square: Square) => void;
  readonly onGrab?: (event: PointerEvent, square: Square) => void;
  /** Takes what a dead key or an input method has composed. */
  readonly onText?: ((text: string) => void) | undefined;
  /** What lies over the board. */
  readonly children?: ReactNode;
}

/** A premium square, as it is printed and as it is read out. */
export function premiumNames(symbol: string): Readonly<{ short: string; long: string }> | undefined {
  const { letter, word } = premiumOf(symbol);
  if (symbol === STAR) return { short: '', long: 'star, double word' };
  if (word > 1) return { short: `${word}W`, long: `${TIMES[word]!} word` };
  return letter > 1 ? { short: `${letter}L`, long: `${TIMES[letter]!} letter` } : undefined;
}

/** Scrolls a zoomed board, and never the page. */
function bringIntoView(frame: HTMLElement, square: Element | null, centre: boolean): void {
  if (!square) return;
  const [outer, inner] = [frame.getBoundingClientRect(), square.getBoundingClientRect()];
  const shift = (from: number, to: number, start: number, end: number): number => {
    if (centre) return (start + end - from - to) / 2;
    const margin = end - start;
    return Math.min(0, start - margin - from) + Math.max(0, end + margin - to);
  };
  frame.scrollBy(
    shift(outer.left, outer.right, inner.left, inner.right),
    shift(outer.top, outer.bottom, inner.top, inner.bottom),
  );
}

/** A board of any size. It is one stop for the Tab key, and the cursor is what a screen reader follows. */
export function Board({
  rules,
  board,
  fresh,
  marked = [],
  loose,
  score,
  cursor,
  aim,
  zoomed,
  onTap,
  onGrab,
  onText,
  children,
}: Props): ReactNode {
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const columns = Array.from(board[0]!, (_, column) => column);
  const idOf = ({ row, column }: Square): string => `${id}-${row}-${column}`;
  const cursorId = cursor && idOf(cursor);
  const last = loose.toSorted((a, b) => a.row - b.row || a.column - b.column).at(-1);

  useEffect(() => {
    const find = (selector: string): Element | null => frame.current!.querySelector(selector);
    const interest = find('[data-cursor]') ?? find('[data-loose]') ?? find('[data-look]') ?? find('[data-premium="*"]');
    if (zoomed) bringIntoView(frame.current!, interest, true);
  }, [zoomed]);
  useEffect(() => {
    if (cursorId) bringIntoView(frame.current!, document.getElementById(cursorId), false);
  }, [cursorId]);

  function drawSquare(square: Square): ReactNode {
    const { row, column } = square;
    const symbol = rules.layout[row]![column]!;
    const premium = premiumNames(symbol);
    const lying = loose.find((tile) => isSameSquare(tile, square))?.tile;
    const tile = lying ?? tileAt(board, row, column);
    const direction = isSameSquare(cursor, square) ? cursor!.direction : undefined;
    const holds = tile === undefined ? premium?.long : tileName(tile, rules.tiles);
    const look = lying ? 'loose' : fresh.some((other) => isSameSquare(other, square)) ? 'fresh' : undefined;
    const isMarked = marked.some((other) => isSameSquare(other, square));
    const lines = Number(aim?.row === row) + Number(aim?.column === column);
    return (
      <div
        key={column}
        id={idOf(square)}
        role="gridcell"
        aria-label={[
          `${columnName(column)}${row + 1}`,
          holds,
          isMarked && 'bonus word',
          lying && 'not played yet',
          direction,
        ]
          .filter(Boolean)
          .join(', ')}
        className="square"
        data-row={row}
        data-column={column}
        data-premium={premium && symbol}
        data-mark={tile === undefined && !direction ? premium?.short : undefined}
        data-cursor={direction}
        data-bonus={isMarked || undefined}
        data-loose={lying && ''}
        data-aim={lines || undefined}
        onClick={() => onTap(square)}
        onPointerDown={(event) => onGrab?.(event, square)}
      >
        {tile !== undefined && <GameTile tile={tile} tiles={rules.tiles} look={look} />}
        {score !== undefined && isSameSquare(last, square) && (
          <span
            className="square-score"
            data-score={score}
            data-side={scoreSide(board, loose, square)}
            aria-hidden="true"
          />
        )}
      </div>
    );
  }

  function takeText(): void {
    onText?.(field.current!.value.normalize('NFC'));
    field.current!.value = '';
  }

  const focusable = { 'aria-describedby': `${id}-keys`, 'aria-activedescendant': cursorId, 'data-home': true };
  const size = { '--columns': columns.length, '--rows': board.length } as CSSProperties;
  return (
    <div className="board-stage">
      <div ref={frame} className="board-frame" style={size} data-zoomed={zoomed || undefined}>
        <div className="board">
          <div className="board-columns" aria-hidden="true">
            {columns.map((column) => (
              <span key={column}>{columnName(column)}</span>
            ))}
          </div>
          <div className="board-rows" aria-hidden="true">
            {board.map((_, row) => (
              <span key={row}>{row + 1}</span>
            ))}
          </div>
          <div
            role="grid"
            aria-label="Board"
            id={id}
            {...(onText
              ? { tabIndex: -1, onFocus: () => field.current!.focus({ preventScroll: true }) }
              : { tabIndex: 0, ...focusable })}
          >
            {board.map((_, row) => (
              <div key={row} role="row">
                {columns.map((column) => drawSquare({ row, column }))}
              </div>
            ))}
          </div>
        </div>
        <p id={`${id}-keys`} hidden>
          Arrows move, letters lay tiles, Space turns between across and down, Backspace takes back, Enter plays.
        </p>
      </div>
      {/* Browsers compose letters only in a field, so one takes the board's keys. */}
      {onText && (
        <input
          ref={field}
          className="unseen board-keys"
          aria-label="Board"
          aria-controls={id}
          inputMode="none"
          autoComplete="off"
          {...focusable}
          onInput={({ nativeEvent }) => nativeEvent.isComposing || takeText()}
          onCompositionEnd={takeText}
        />
      )}
      {children}
    </div>
  );
}
