export * from './keys';
export * from './messages';
export * from './routes';
