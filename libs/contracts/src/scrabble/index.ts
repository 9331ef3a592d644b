export * from './game';
export * from './messages';
export * from './records';
export * from './routes';
