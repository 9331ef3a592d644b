export * from './answers';
export * from './messages';
export { DEFAULT_ROWS, RESEARCH_LIMITS } from './questions';
export * from './routes';
