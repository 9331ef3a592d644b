export * from './messages';
export * from './models';
export * from './names';
export * from './records';
export * from './routes';
export * from './steps';
