export * from './choices';
export * from './common';
export * from './ladder';
export * from './shuffle';
export * from './messages';
export * from './models';
export * from './records';
export * from './routes';
