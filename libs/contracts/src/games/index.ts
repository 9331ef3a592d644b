export * from './common';
export * from './ladder';
export * from './shuffle';
