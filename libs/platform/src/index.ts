export * from './blobs';
export { Bus } from './bus/bus';
export { MAX_MESSAGE_BYTES } from './bus/envelope';
export { Answers, type CallContext, Works } from './bus/handlers';
export type { Stop } from './bus/transport';
export { Log, nestLog } from './observe/log';
export { LATENCY_BUCKETS, Metrics, REPLICA, sharedCounter } from './observe/metrics';
export { currentTrace, type Trace, withTrace } from './observe/trace';
export { errorCode, errorMessage, newerFormat, unavailable, withDeadline } from './outage';
export { launch } from './service/launch';
export { Lifecycle } from './service/lifecycle';
export { listenError } from './service/listen';
export { distributedPorts, embeddedPorts } from './service/ports';
export type { CreateApp, Plan } from './service/start';
export {
  Environment,
  flag,
  listOf,
  provideSettings,
  readEnvironment,
  StartupError,
  wholeNumber,
  wholeNumberOrOff,
} from './settings/environment';
export { isLoopback, readSettings, Settings } from './settings/settings';
export type { CacheEntry } from './store/backend';
export { ANY_REVISION, type Write, put, remove, unchanged } from './store/writes';
export { type Collection, defineCollection } from './store/collection';
export { retryWhileStale, Store, type Stored } from './store/store';
export { ThreadPool } from './threads/thread-pool';
export { dueId, type Reminders, StalledWork } from './work/stalled-work';
export { identityRecords } from './service/belonging';
