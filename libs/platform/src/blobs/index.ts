// Also `@wordmill/platform/blobs`, for threads, which should not load Nest.
export { type BlobEntry, Blobs, type ByteRange, MissingBlobError } from './blobs';
export { openBlobs } from './open-blobs';
