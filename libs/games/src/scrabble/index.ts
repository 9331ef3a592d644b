export { quotePlayedWord } from './quotation';
export { scrabbleKind } from './scrabble-kind';
export { houseListsOf, type ScrabbleState } from './state';
