import { pick, type Random, shuffled } from '@wordmill/kernel';
import { lettersOf } from '@wordmill/puzzles';

const STEPS = { across: [0, 1], down: [1, 0], diagonal: [1, 1] } as const;
export type Direction = keyof typeof STEPS;

/** Where a word starts, counting from 0, and which way it runs. */
export type Placed = Readonly<{ word: string; row: number; column: number; direction: Direction }>;

/** Rows of letters, with `BLACK` for a square that has none, and the words in them. */
export type Grid = Readonly<{ rows: readonly (readonly string[])[]; words: readonly Placed[] }>;

export const BLACK = '.';

/** So many squares fit across A4 and Letter, and leave room below for the clues. */
const WIDEST = 21;
const TALLEST = 19;
const CROSSWORD_TRIES = 60;
const SEARCH_TRIES = 20;
const LONGEST_UNWANTED = 16;

type Square = Readonly<{ row: number; column: number; letter: string }>;

/** The squares of a placed word. */
export function squaresOf({ word, row, column, direction }: Placed): Square[] {
  const [down, across] = STEPS[direction];
  return lettersOf(word).map((letter, i) => ({ row: row + i * down, column: column + i * across, letter }));
}

const keyOf = (row: number, column: number): number => row * 256 + column;

/** A crossword being laid out. Its first word starts at 0, 0, so others may lie above it and to its left. */
class Layout {
  readonly words: Placed[] = [];
  crossings = 0;
  private readonly squares = new Map<number, Square & { directions: Direction[] }>();
  private bounds = { top: 0, left: 0, bottom: 0, right: 0 };

  get area(): number {
    return (this.bounds.bottom - this.bounds.top + 1) * (this.bounds.right - this.bounds.left + 1);
  }

  lay(placed: Placed): void {
    this.words.push(placed);
    this.bounds = this.boundsWith(squaresOf(placed));
    for (const square of squaresOf(placed)) {
      const directions = this.at(square.row, square.column)?.directions ?? [];
      this.crossings += directions.length;
      this.squares.set(keyOf(square.row, square.column), { ...square, directions: [...directions, placed.direction] });
    }
  }

  /** Lays a word where it crosses most and keeps the grid small, if it can cross at all. */
  cross(word: string, random: Random): boolean {
    let best: { placed: Placed; merit: number } | undefined;
    const letters = lettersOf(word);
    for (const { row, column, letter, directions } of this.squares.values()) {
      const direction = directions[0] === 'across' ? 'down' : 'across';
      const [down, across] = STEPS[direction];
      for (let i = letters.indexOf(letter); i >= 0; i = letters.indexOf(letter, i + 1)) {
        const placed = { word, row: row - i * down, column: column - i * across, direction } as const;
        const merit = this.meritOf(placed) + random.below(8);
        if (merit > (best?.merit ?? -Infinity)) best = { placed, merit };
      }
    }
    if (best) this.lay(best.placed);
    return best !== undefined;
  }

  grid(): Grid {
    const { top, left, bottom, right } = this.bounds;
    const rows = Array.from({ length: bottom - top + 1 }, (_, row) =>
      Array.from({ length: right - left + 1 }, (_, column) => this.at(top + row, left + column)?.letter ?? BLACK),
    );
    const words = this.words.map((each) => ({ ...each, row: each.row - top, column: each.column - left }));
    return { rows, words: words.sort((a, b) => a.row - b.row || a.column - b.column) };
  }

  /** `-Infinity` where the word would clash, touch another and so spell something, or leave the page. */
  private meritOf(placed: Placed): number {
    const [down, across] = STEPS[placed.direction];
    const squares = squaresOf(placed);
    const last = squares.at(-1)!;
    if (this.at(placed.row - down, placed.column - across) ?? this.at(last.row + down, last.column + across))
      return -Infinity;
    let crossings = 0;
    for (const { row, column, letter } of squares) {
      const there = this.at(row, column);
      if (there) crossings++;
      const clashes = there
        ? there.letter !== letter || there.directions.includes(placed.direction)
        : (this.at(row + across, column + down) ?? this.at(row - across, column - down));
      if (clashes) return -Infinity;
    }
    const { top, left, bottom, right } = this.boundsWith(squares);
    const [height, width] = [bottom - top + 1, right - left + 1];
    return height > TALLEST || width > WIDEST ? -Infinity : 40 * crossings - (height * width - this.area) / 2;
  }

  private boundsWith(squares: readonly Square[]): Layout['bounds'] {
    const [{ top, left, bottom, right }, first, last] = [this.bounds, squares[0]!, squares.at(-1)!];
    return {
      top: Math.min(top, first.row),
      left: Math.min(left, first.column),
      bottom: Math.max(bottom, last.row),
      right: Math.max(right, last.column),
    };
  }

  private at(row: number, column: number): (Square & { directions: Direction[] }) | undefined {
    return this.squares.get(keyOf(row, column));
  }
}

const fitting = (words: readonly string[]): string[] =>
  [...new Set(words)].filter((word) => lettersOf(word).length > 1 && lettersOf(word).length <= TALLEST);

/**
 * A connected crossword of as many of the words as will cross, in which every run of two or more letters is one of
 * them. Its words are in the order of their numbers. `undefined` if no two cross.
 */
export function makeCrossword(words: readonly string[], random: Random): Grid | undefined {
  const meritOf = (layout: Layout): number => 1000 * layout.words.length + 20 * layout.crossings - layout.area / 2;
  let best = new Layout();
  for (let tries = 0; tries < CROSSWORD_TRIES; tries++) {
    // Long words first, roughly: they give the others more to cross.
    const weighed = fitting(words).map((word) => ({ word, weight: word.length + random.below(6) }));
    const [first, ...rest] = weighed.sort((a, b) => b.weight - a.weight).map(({ word }) => word);
    if (first === undefined) break;
    const layout = new Layout();
    layout.lay({ word: first, row: 0, column: 0, direction: 'across' });
    for (let [left, before] = [rest, Infinity]; left.length < before;) {
      [before, left] = [left.length, left.filter((word) => !layout.cross(word, random))];
    }
    if (meritOf(layout) > meritOf(best)) best = layout;
  }
  return best.words.length > 1 ? best.grid() : undefined;
}

/** The clue number of each word of a crossword. Two that start on one square share theirs. */
export function numbersOf({ words }: Grid): number[] {
  const starts = [...new Set(words.map(({ row, column }) => keyOf(row, column)))];
  return words.map(({ row, column }) => starts.indexOf(keyOf(row, column)) + 1);
}

/** Every straight run of squares that spells something `isUnwanted`, read in any of the eight directions. */
function unwantedRuns(rows: readonly (readonly string[])[], isUnwanted: (text: string) => boolean): Square[][] {
  const runs: Square[][] = [];
  for (const [down, across] of [...Object.values(STEPS), [1, -1] as const]) {
    for (let start = 0; start < rows.length ** 2; start++) {
      const run: Square[] = [];
      let [row, column, forwards, backwards] = [Math.floor(start / rows.length), start % rows.length, '', ''];
      for (let letter; run.length < LONGEST_UNWANTED && (letter = rows[row]?.[column]); row += down, column += across) {
        run.push({ row, column, letter });
        [forwards, backwards] = [forwards + letter, letter + backwards];
        if (run.length > 1 && (isUnwanted(forwards) || isUnwanted(backwards))) runs.push([...run]);
      }
    }
  }
  return runs;
}

function scatter(words: readonly string[], size: number, random: Random): { rows: string[][]; placed: Placed[] } {
  const rows = Array.from({ length: size }, () => new Array<string>(size).fill(BLACK));
  const starts = Array.from({ length: size * size }, (_, i) => ({ row: Math.floor(i / size), column: i % size }));
  const isFree = ({ row, column, letter }: Square): boolean => [BLACK, letter].includes(rows[row]?.[column] ?? '');
  const placed = words.flatMap((word, i) => {
    // The directions take turns, or the diagonal, which has the least room, would be rare.
    const turn = (['diagonal', 'across', 'down', 'diagonal', 'across'] as const).slice(i % 3, (i % 3) + 3);
    const places = turn.flatMap((direction) =>
      shuffled(starts, random).map((start) => ({ word, direction, ...start })),
    );
    const place = places.find((each) => squaresOf(each).every(isFree));
    for (const { row, column, letter } of place ? squaresOf(place) : []) rows[row]![column] = letter;
    return place ?? [];
  });
  return { rows, placed };
}

/**
 * A word search in which each word can be read exactly once, and nothing that `isUnfit` can be read outside a word. The
 * filler is drawn from `alphabet`. A word that lies inside another is left out; `undefined` if none can be hidden.
 */
export function makeWordSearch(
  given: readonly string[],
  alphabet: readonly string[],
  isUnfit: (text: string) => boolean,
  random: Random,
): Grid | undefined {
  const words: string[] = [];
  for (const word of fitting(given).sort((a, b) => b.length - a.length)) {
    const reversed = lettersOf(word).reverse().join('');
    if (!words.some((other) => other.includes(word) || other.includes(reversed))) words.push(word);
  }
  if (words.length === 0) return undefined;
  const wanted = new Set(words);
  const least = Math.max(10, lettersOf(words[0]!).length, Math.ceil(Math.sqrt(1.7 * lettersOf(words.join('')).length)));

  for (let tries = 0; tries < SEARCH_TRIES; tries++) {
    const { rows, placed } = scatter(words, Math.min(TALLEST, least + (tries >> 1)), random);
    if (placed.length < words.length && least + (tries >> 1) < TALLEST) continue;
    const keysOf = (squares: readonly Square[]): number[] => squares.map(({ row, column }) => keyOf(row, column));
    const homes = placed.map((each) => keysOf(squaresOf(each)));
    const taken = new Set(homes.flat());
    let redrawn = rows.flatMap((letters, row) => letters.map((letter, column) => ({ row, column, letter })));
    for (let repairs = 0; repairs < SEARCH_TRIES; repairs++) {
      const fillers = redrawn.filter(({ row, column }) => !taken.has(keyOf(row, column)));
      if (fillers.length === 0) break;
      for (const { row, column } of fillers) rows[row]![column] = pick(alphabet, random);
      redrawn = unwantedRuns(rows, (text) => wanted.has(text) || isUnfit(text))
        .filter((run) => !homes.some((home) => keysOf(run).every((key) => home.includes(key))))
        .flat();
      if (redrawn.length === 0) return { rows, words: placed };
    }
  }
  return undefined;
}
