import { type Book, type BookStats, fieldOf, type Place } from '@wordmill/contracts';
import { formatNumber } from '../ui';

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });
const SIZE_UNITS = ['bytes', 'kB', 'MB', 'GB', 'TB'];

/** `French`, for `fr`. */
export function languageName(code: string | null | undefined): string | undefined {
  return code ? LANGUAGES.of(code) : undefined;
}

/** The count of a word processor, unless the text has too few spaces for that to mean anything, as in Chinese. */
export function wordCountOf({ words, tokens }: BookStats): number {
  return tokens > 2 * words ? tokens : words;
}

/** `1.2 MB`. */
export function formatSize(bytes: number): string {
  const unit = Math.min(SIZE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const size = bytes / 1000 ** unit;
  return `${formatNumber(size, unit > 0 && size < 10 ? 1 : 0)} ${SIZE_UNITS[unit]!}`;
}

/** Facts in one line, without those that are not known. */
export function inOneLine(...facts: (string | false | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}

/** A book's title, author and year, as far as its record has them. */
export function workOf({ record }: Book): (string | undefined)[] {
  return ['title', 'author', 'year'].map((field) => fieldOf(record, field)?.toString());
}

/** `3 May 2026`. */
export function formatDate(time: string): string {
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });
}

/** `chapter 3, p. 41`, as far as the book has those. */
export function placeText({ chapter, page }: Place, chapterWord = 'chapter'): string {
  return [chapter !== null && `${chapterWord} ${chapter}`, page !== null && `p. ${page}`].filter(Boolean).join(', ');
}
