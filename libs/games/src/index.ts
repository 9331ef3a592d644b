export {
  type Change,
  contextOf,
  type Game,
  type Happening,
  type Host,
  type Position,
  positionOf,
  standingOf,
} from './table/game';
export type { AnyMove, Context, GameKind, Made, Seat, Setting, Standing, Told, Viewer } from './table/game-kind';
export { dryRun, isBotsTurn, makeBotMove, makeMove, outcomeOf } from './table/moves';
export { askRematch, createGame, type GameRequest, inRematchOrder, takeSeat } from './table/seating';
export { eventOf, type EventView, viewOf } from './table/view';
export type { Evidence, GameBook, Words } from './table/words';
export { ladderKind } from './ladder/ladder-kind';
export { answer, type AskPuzzler, type PuzzlerAnswer, type PuzzlerInput, type PuzzlerQuestion } from './puzzler/ask';
export { type PuzzleBook, Puzzler } from './puzzler/puzzler';
export { shuffleKind } from './shuffle/shuffle-kind';
export { typedWord } from './table/typed-word';
