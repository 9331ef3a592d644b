export {
  type Change,
  contextOf,
  type Game,
  gameAt,
  type Happening,
  type Host,
  type Position,
  positionOf,
  standingOf,
} from './table/game';
export type { AnyMove, Context, GameKind, Made, Seat, Setting, Standing, Told, Viewer } from './table/game-kind';
export { dryRun, isBotsTurn, makeBotMove, makeMove, outcomeOf } from './table/moves';
export { askRematch, createGame, type GameRequest, inRematchOrder, takeSeat } from './table/seating';
export { eventOf, viewOf } from './table/view';
export type { Evidence, GameBook, Words } from './table/words';
export { ladderKind } from './ladder/ladder-kind';
export { answer, type AskPuzzler, type PuzzlerAnswer, type PuzzlerInput, type PuzzlerQuestion } from './puzzler/ask';
export { type PuzzleBook, Puzzler } from './puzzler/puzzler';
export { shuffleKind } from './shuffle/shuffle-kind';
export { typedWord } from './table/typed-word';
export type { Ruling } from './table/ruling';
export { LocalGame } from './local/local-game';
export { englishBook, type LocalBook, localBook, Shelf } from './local/shelf';
export * from './scrabble';
