/** The stretches that hold a token in a piece of text, with what is needed to join the piece to its neighbours. */
export interface Stretches {
  /** As if the piece stood alone. */
  count: number;
  /** Whether any stretch ends in the piece. */
  divided: boolean;
  /** Whether a token stands before the first end. */
  openAtStart: boolean;
  /** Whether a token stands after the last end. */
  openAtEnd: boolean;
}

export function noStretches(): Stretches {
  return { count: 0, divided: false, openAtStart: false, openAtEnd: false };
}

export function noteToken(stretches: Stretches): void {
  if (!stretches.openAtEnd) stretches.count++;
  if (!stretches.divided) stretches.openAtStart = true;
  stretches.openAtEnd = true;
}

export function noteEnd(stretches: Stretches): void {
  stretches.divided = true;
  stretches.openAtEnd = false;
}

/** The stretches of one piece followed by another. */
export function joinStretches(first: Stretches, second: Stretches): Stretches {
  return {
    count: first.count + second.count - (first.openAtEnd && second.openAtStart ? 1 : 0),
    divided: first.divided || second.divided,
    openAtStart: first.openAtStart || (!first.divided && second.openAtStart),
    openAtEnd: second.openAtEnd || (!second.divided && first.openAtEnd),
  };
}
