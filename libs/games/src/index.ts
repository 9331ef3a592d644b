export {
  type Transition,
  contextOf,
  type Game,
  gameAt,
  type Cause,
  type Referee,
  type Snapshot,
  snapshotOf,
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
export { typedWord } from './table/words';
export type { Ruling } from './table/game-kind';
export { LocalGame } from './local/local-game';
export { englishBook, type LocalBook, localBook, Shelf } from './local/shelf';
export { quotePlayedWord } from './scrabble/quotation';
export { localScrabbleKind, scrabbleKind } from './scrabble/scrabble-kind';
export { type SampleWords, settleRules } from './scrabble/setup';
export { houseListsOf, type ScrabbleState } from './scrabble/state';
