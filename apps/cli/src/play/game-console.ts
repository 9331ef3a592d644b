import type { GameEvent, GameMove, GameView } from '@wordmill/contracts';
import type { GameKind, Shelf } from '@wordmill/games';
import type { Result } from '@wordmill/kernel';
import type { Table } from './table';

/** How one kind of game looks at the terminal. Seats, bots, servers, `/help`, `/resign` and `/quit` are the frame's. */
export interface GameConsole<View extends GameView = GameView> {
  /** The rules, for a game without a server. */
  kind(shelf: Shelf): GameKind;
  /** What can be typed, a line for each thing. */
  readonly help: string;
  /** Whether players who share a keyboard must not see each other's view. */
  readonly hasSecrets?: boolean;
  /** The position, as the player who is to move sees it. `earlier` is what that player was shown last, if anything. */
  show(game: View, earlier: View | undefined): string;
  /** What there is to look at while somebody elsewhere thinks. */
  showWaiting?(game: View): string;
  /** The answer to a line that asks about the game and is no move; nothing for any other line. */
  answer?(line: string, game: View, table: Table): Promise<string | undefined>;
  /** A typed line as a move. It is never empty. */
  read(line: string, game: View): Result<GameMove>;
  /** Whether a line such as `quit` or `help` is a word that the player may well be playing. */
  isWord?(line: string, game: View): boolean;
  /** A move that somebody made, in a line or a few. `game` is as it was afterwards. */
  report(event: GameEvent & { seat: number }, game: View): string;
  /** The last words of a game, if the winner and the scores are not right for it. */
  ending?(game: View): string | undefined;
}

/** Another player's text without the control characters that could drive this terminal. */
export function plainText(text: string): string {
  return text.replace(/\p{Cc}/gu, '');
}

/** Everybody's score on one line. The colon keeps "Player 1" apart from its points. */
export function scoresOf({ players }: Pick<GameView, 'players'>): string {
  return players.map(({ name, score }) => `${name}: ${score}`).join(', ');
}
