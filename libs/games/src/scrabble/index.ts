export { quotePlayedWord } from './quotation';
export { scrabbleKind } from './scrabble-kind';
export { houseListsOf, type ScrabbleState } from './state';
export { localScrabbleKind } from './local-scrabble';
export { type SampleWords, settleRules } from './setup';
