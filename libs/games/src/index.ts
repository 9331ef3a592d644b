export { ladderKind } from './ladder/ladder-kind';
export { findLadder } from './ladder/ladder-moves';
export { LocalGame } from './local/local-game';
export { ENGLISH_BOOK, type LocalBook, Shelf } from './local/shelf';
export { answer, type AskPuzzler, type PuzzlerAnswer, type PuzzlerInput, type PuzzlerQuestion } from './puzzler/ask';
export { Puzzler } from './puzzler/puzzler';
export { readBotWords, readVocabularies, type WordBook } from './puzzler/word-books';
export { type FinishedGame, recordOf, reviewOf } from './scrabble/review';
export { localAdviserOf, localScrabbleKind, scrabbleKind } from './scrabble/scrabble-kind';
export { type SampleWords, settleRules } from './scrabble/setup';
export { houseListsOf } from './scrabble/state';
export { shuffleKind } from './shuffle/shuffle-kind';
export { flagFallsAt, timeOut } from './table/clocks';
export {
  type Cause,
  contextOf,
  type Game,
  gameAt,
  labelsOf,
  type Referee,
  type Snapshot,
  snapshotOf,
  standingOf,
  type Transition,
} from './table/game';
export type { GameKind, Viewer } from './table/game-kind';
export { dryRun, explainWord, isBotsTurn, makeBotMove, makeMove, outcomeOf } from './table/moves';
export { askRematch, createGame, type GameRequest, inRematchOrder, reopenSeat, takeSeat } from './table/seating';
export { eventOf, summaryOf, viewOf } from './table/view';
export { type GameBook, typedWord, sourceOf, type Words, type WordSource } from './table/words';
