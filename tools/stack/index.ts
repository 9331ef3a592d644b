export { freePort, onPath } from './machine';
export { Program } from './process';
export { findRabbit, PrivateRabbit } from './rabbit';
export { findRedis, PrivateRedis, REDIS_SETTINGS } from './redis';
export { canTestS3, PrivateS3, S3_SETTINGS } from './s3';
export { HOW_TO_GET_SERVERS, missingServers, type ServerUrls, startServers } from './servers';
export * from './services';
