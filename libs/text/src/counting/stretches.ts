/** Some stretch ends in the piece. */
const DIVIDED = 1;
/** A token stands before the first end. */
const OPEN_AT_START = 2;
/** A token stands after the last end. */
const OPEN_AT_END = 4;

/** The stretches that hold a token in a piece of text, with what is needed to join the piece to its neighbours. */
export class Stretches {
  constructor(
    /** As if the piece stood alone. */
    public count: number = 0,
    public edges: number = 0,
  ) {}

  /** Whether no token has come since the last end, so that another end would change nothing. */
  isAtEnd(): boolean {
    return (this.edges & (DIVIDED | OPEN_AT_END)) === DIVIDED;
  }

  noteToken(): void {
    this.count += this.edges & OPEN_AT_END ? 0 : 1;
    this.edges |= this.edges & DIVIDED ? OPEN_AT_END : OPEN_AT_END | OPEN_AT_START;
  }

  noteEnd(): void {
    this.edges = (this.edges | DIVIDED) & ~OPEN_AT_END;
  }

  /** Takes in the stretches of the piece that follows. */
  append(count: number, edges: number): void {
    const own = this.edges;
    this.count += own & OPEN_AT_END && edges & OPEN_AT_START ? count - 1 : count;
    const start = (own & DIVIDED ? own : own | edges) & OPEN_AT_START;
    const end = (edges & DIVIDED ? edges : own | edges) & OPEN_AT_END;
    this.edges = ((own | edges) & DIVIDED) | start | end;
  }
}
