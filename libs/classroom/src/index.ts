export { makeQuestions } from './quiz/questions';
export {
  admit,
  advance,
  advancePlayer,
  answerQuestion,
  newCode,
  nicknameKey,
  type Player,
  type Quiz,
  resultsCsv,
  resultsOf,
  typedCode,
  viewOf,
} from './quiz/quiz';
