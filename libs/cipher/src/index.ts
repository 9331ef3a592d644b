export { decode, encode, isKey, LETTERS, oppositeKey, type StepOptions } from './step';
