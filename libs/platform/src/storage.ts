// `@wordmill/platform/storage`: the store and the blobs, for commands that work on them directly and need no Nest.
export { type Blobs, MissingBlobError } from './blobs';
export { errorCode, errorMessage, newerFormat } from './outage';
export { openStorage, reachBroker, type Storage } from './service/open-storage';
export { CHECK_SETTINGS_FLAG } from './settings/environment';
export { isLoopback, readSettings, type Settings } from './settings/settings';
export { ANY_REVISION, put } from './store/writes';
export { type Collection, decodeRecord, encodeRecord } from './store/collection';
export type { Store, Stored } from './store/store';
export { openBlobs } from './blobs';
export { tryWriting } from './observe/storage-watch';
export { areBlobsElsewhere, BLOBS_ELSEWHERE, identityRecords, sampleTexts } from './service/belonging';
export { lockDataFolder } from './service/data-folder';
