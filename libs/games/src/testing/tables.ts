import { openText } from '@wordmill/books';
import type { Result } from '@wordmill/kernel';
import { ladderKind } from '../ladder/ladder-kind';
import { LocalGame } from '../local/local-game';
import { Shelf } from '../local/shelf';
import { shuffleKind } from '../shuffle/shuffle-kind';

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.detail);
  return result.value;
}

export const codeOf = (result: Result<unknown>) => (result.ok ? 'allowed' : result.error.code);

export const shelfOf = (...texts: string[]) =>
  new Shelf(texts.map((text, i) => ({ name: `book-${i}`, open: openText(text) })));

export const KINDS = { shuffle: shuffleKind, ladder: ladderKind };

/** A game in memory, with its views and outcomes as untyped JSON. */
export async function sitDown(kind: keyof typeof KINDS, shelf: Shelf, request = {}) {
  const game = valueOf(await LocalGame.start(KINDS[kind](shelf.ask), shelf, request));
  return {
    game,
    view: (seat: number | null = null): any => game.view(seat),
    play: async (seat: number, type: string, word?: string): Promise<any> =>
      valueOf(await game.move(seat, { type, word } as any)),
    refusal: async (seat: number, type: string, word?: string) => codeOf(await game.move(seat, { type, word } as any)),
    /** The word behind the scramble. */
    secret: (): string => (game.game.state as any).word,
    runBots: async () => {
      while (await game.moveBot());
    },
  };
}
