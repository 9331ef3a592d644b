export { type Adviser, type Answer, answer, localAdviser, type Question, rulesOf, type Topic } from './advice/adviser';
export type { Rank, ReviewedTurn } from './advice/review';
export type { Level } from './bots/choose-move';
export { bestEquity, moveOf } from './bots/hard';
export { botOf, playOut, type Strategy } from './bots/self-play';
export { type Situation, situationOf, turnOf } from './bots/situation';
export { listPlays, type PlayList, type ScoredPlay } from './generator/list-plays';
export { checkPosition } from './generator/position';
export {
  type BookWords,
  compileLexicon,
  type HouseLists,
  type Lexicon,
  type Spelling,
  spellingKey,
} from './graph/lexicon';
export { LEXICON_FILE_VERSION, readLexicon, writeLexicon } from './graph/lexicon-file';
export { featuresOf } from './leaves/features';
export { type LeaveValues, tenths, weightedLeaves } from './leaves/leave-values';
