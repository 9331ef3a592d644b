import { err, type Refusal, type Result } from '@wordmill/kernel';

/** The fields of a refusal whose sentence speaks of the API's options, so that a client can make its own. */
export type Fault = Readonly<
  | { reason: 'layout-size'; rows: number; width: number }
  | { reason: 'unknown-square'; row: number; square: string }
  | { reason: 'uneven-row'; row: number; squares: number; width: number }
  | { reason: 'star-count'; stars: number }
  | { reason: 'unknown-tile'; tile: string }
  | { reason: 'letter-count'; letters: number }
  | { reason: 'bag-size'; tiles: number }
  | { reason: 'allowed-and-banned'; word: string }
  | { reason: 'no-words' }
  | { reason: 'not-in-books'; words: readonly string[]; books: readonly string[] }
>;

/** A refusal that carries its fault's fields. */
export function refuseFor<Code extends string>(code: Code, detail: string, fault: Fault): Result<never, Refusal<Code>> {
  return err({ code, detail, ...fault });
}
