import type { Corpus } from '../corpus/corpus';
import { byCodePoint } from './table';

const WORDS_A_PASS = 400_000;

/** Figures for the words in one stretch of the alphabet. When it is full, it gives up the later half of its stretch. */
export class Tally<Figures> {
  readonly figures = new Map<string, Figures>();
  /** The first word past the stretch, once there is one. */
  end: string | undefined;

  constructor(
    private readonly start: string,
    private readonly blank: () => Figures,
    private readonly capacity: number,
  ) {}

  /** Whether a word and all that sort after it are left to a later pass. */
  isPast(word: string): boolean {
    return this.end !== undefined && byCodePoint(word, this.end) >= 0;
  }

  /** The figures of a word, blank at first; `undefined` if it belongs to another pass. */
  of(word: string): Figures | undefined {
    let figures = this.figures.get(word);
    if (figures !== undefined || byCodePoint(word, this.start) < 0 || this.isPast(word)) return figures;
    if (this.figures.size === this.capacity) this.halve();
    if (!this.isPast(word)) this.figures.set(word, (figures = this.blank()));
    return figures;
  }

  private halve(): void {
    const later = [...this.figures.keys()].sort(byCodePoint).slice(this.capacity >> 1);
    for (const word of later) this.figures.delete(word);
    this.end = later[0];
  }
}

/** Adds up figures for any number of words in bounded memory: `fill` runs once for each stretch of the alphabet. */
export async function tallyWords<Figures>(
  blank: () => Figures,
  fill: (tally: Tally<Figures>) => Promise<void>,
  visit: (word: string, figures: Figures) => void,
  capacity = WORDS_A_PASS,
): Promise<void> {
  for (let start: string | undefined = ''; start !== undefined;) {
    const tally: Tally<Figures> = new Tally(start, blank, capacity);
    await fill(tally);
    for (const [word, figures] of tally.figures) visit(word, figures);
    start = tally.end;
  }
}

/** Visits each book's words and counts, as far as the end of the tally's stretch. */
export async function forEachCount<Figures>(
  corpus: Corpus,
  tally: Tally<Figures>,
  visit: (word: string, count: number) => void,
): Promise<void> {
  for (const book of corpus) {
    for await (const { words, counts } of book.vocabulary()) {
      words.forEach((word, i) => visit(word, counts[i]!));
      if (tally.isPast(words.at(-1) ?? '')) break;
    }
  }
}
