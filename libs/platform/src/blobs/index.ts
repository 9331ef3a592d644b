// Also `@wordmill/platform/blobs`, for threads, which should not load Nest.
export { awaitedLater } from './awaited-later';
export { type BlobEntry, Blobs, type ByteRange, MissingBlobError } from './blobs';
export { DERIVED_BLOB_LIFE_MS, derivedBlob } from './derived-blobs';
export { openBlobs } from './open-blobs';
