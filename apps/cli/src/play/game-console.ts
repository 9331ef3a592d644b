import type { GameEvent, GameEvidence, GameMove, GameView } from '@wordmill/contracts';
import type { GameKind, Shelf } from '@wordmill/games';
import type { Result } from '@wordmill/kernel';
import { colour } from '../terminal/colour';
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

/** What to call a seat, so that two players of one name are told apart. */
export function nameOf({ players }: Pick<GameView, 'players'>, seat: number): string {
  return players[seat]!.label ?? players[seat]!.name;
}

/** Everybody's score on one line. The colon keeps "Player 1" apart from its points. */
export function scoresOf(game: Pick<GameView, 'players'>): string {
  return game.players.map(({ score }, seat) => `${nameOf(game, seat)}: ${score}`).join(', ');
}

/** A book's sentence, and where it stands. */
export function cited({ quote, book, chapter, page }: GameEvidence): string {
  const place = [
    book,
    ...(typeof chapter === 'number' ? [`chapter ${chapter}`] : []),
    ...(page ? [`page ${page}`] : []),
  ];
  return plainText(`"${quote}" (${place.join(', ')})`);
}

const SENSES_SHOWN = 2;

/** What a word of the game means, and the book's sentence with it. */
export async function explained(word: string, { seat }: GameView, table: Table): Promise<string> {
  const quoted = await table.quote(word, seat);
  if (!quoted.ok) return colour.red(quoted.error.detail);
  const { evidence, meaning, house } = quoted.value;
  const senses = (meaning?.senses ?? []).slice(0, SENSES_SHOWN);
  const unquoted = house ? `The house allows ${quoted.value.word}.` : `${quoted.value.word} is not in the books.`;
  return [
    evidence ? cited(evidence) : unquoted,
    ...senses.map(({ partOfSpeech, definition }) => colour.dim(`  ${meaning!.lemma}, ${partOfSpeech}: ${definition}`)),
  ].join('\n');
}

/** Answers `/quote WORD`, or `/quote` for the `latest` word, in a game where any bare word is a move. */
export async function answerQuote(
  line: string,
  latest: string | undefined,
  game: GameView,
  table: Table,
): Promise<string | undefined> {
  const asked = /^\/quote(?:\s+(\S+))?$/i.exec(line);
  if (!asked) return undefined;
  const word = asked[1] ?? latest;
  return word === undefined ? colour.red('No word has come up yet.') : explained(word, game, table);
}
