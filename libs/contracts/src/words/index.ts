export * from './questions';
export * from './routes';
