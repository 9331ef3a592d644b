export * from './game';
export * from './routes';
