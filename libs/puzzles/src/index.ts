export { type LadderGraph, ladderGraph, RARITY, type Rarity } from './ladder/graph';
export { type LadderPuzzle, makeLadderPuzzle } from './ladder/puzzle';
export { adviseLadder, type LadderAdvice, type LadderAnswer, type LadderQuestion, solveLadder } from './ladder/solve';
export { checkShape, checkStep, type LadderRefusal, notInBooks } from './ladder/step';
export { hasLetters, isAllLetters, lettersOf, sameLetters, withoutAccents } from './letters';
export { drawScrambled, scramble, type Scrambled } from './shuffle/scramble';
