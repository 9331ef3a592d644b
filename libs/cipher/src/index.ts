export { byteStepper, layoutOf } from './byte-stepper';
export { crack, learnLanguage, rankKeys } from './crack';
export { LetterModel, type WordSample } from './letter-model';
export { decode, encode, LETTERS, oppositeKey, type StepOptions } from './step';
