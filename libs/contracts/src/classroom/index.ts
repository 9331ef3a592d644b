export * from './lists';
export * from './quiz';
export * from './quiz-routes';
