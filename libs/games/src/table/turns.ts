/** The first seat after `seat`, going round the table and ending with `seat` itself, that passes a test. */
export function nextSeat(seat: number, seats: number, canPlay: (seat: number) => boolean): number | undefined {
  for (let step = 1; step <= seats; step++) {
    if (canPlay((seat + step) % seats)) return (seat + step) % seats;
  }
  return undefined;
}
