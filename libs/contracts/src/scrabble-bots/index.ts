export * from './models';
export * from './routes';
