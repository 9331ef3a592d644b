export * from './hot-words';
export * from './messages';
export * from './models';
export * from './routes';
