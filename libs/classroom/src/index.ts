export { answerWords, bookTitle } from './answer';
export { exportList } from './list/export';
export type { SetText } from './list/vocabulary';
export {
  admit,
  advance,
  advancePlayer,
  answerQuestion,
  freeNickname,
  newQuiz,
  nicknameKey,
  type Player,
  type Quiz,
  resultsCsv,
  resultsOf,
  typedCode,
  viewOf,
} from './quiz/quiz';
