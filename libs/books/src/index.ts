export { chaptersAnswer, chaptersOf, wordListAnswer } from './answers';
export { type BlobReader, type BlobStore, packJson } from './blobs';
export { editRecord, namePattern, readCatalogue, recordOf, withoutExtension } from './catalogue';
export { carryOver, correctOutline } from './correction';
export { firstPlaces, quoteWords } from './evidence';
export { bodyOf, OpenBook } from './open-book';
export { lastUpTo, type Outline, placeOf, type Section } from './outline';
export { readPage } from './paragraphs';
export { openEnglish, openFile, openText, type PlainBook } from './plain-file';
export { quotedAt } from './quotation';
export {
  type Counts,
  countsOf,
  countText,
  excerptIdOf,
  type Identity,
  makeExcerpt,
  storeCounts,
  storeText,
  versionIdOf,
} from './versions';
