export * from './game';
export * from './messages';
export * from './routes';
