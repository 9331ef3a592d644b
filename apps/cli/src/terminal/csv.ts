// Imported on demand through this file, the bundle takes these alone and not the whole library.
export { csvHeader, csvRows } from '@wordmill/research';
