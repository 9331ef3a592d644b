export * from './messages';
export * from './models';
export * from './routes';
