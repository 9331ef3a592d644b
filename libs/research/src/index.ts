export { CSV_MEDIA_TYPE, type CsvCell, csvHeader, csvRows } from './export/csv';
export { STOP_WORD_LANGUAGES, stopWordsOf } from './stop-words/stop-words';
