export { decodeText } from './decode-text';
export { describeText } from './describe-text';
export { isUtf8Window, Utf8Check } from './encoding/utf8-check';
export { detectLanguage } from './language/detect-language';
export { checkReadingOptions, type ReadingOptions } from './options';
export { type PreparedText, type PrepareOptions, prepareText } from './prepare-text';
export type { FormatCode, FormatRefusal } from './refusal';
export type { Format } from './sniff/format';
export { bytesSource, fileSource, type Source } from './source';
