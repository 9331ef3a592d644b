import { lazily } from '@wordmill/kernel';
import { UNREAD_SIGNS } from '../characters';
import { normaliseWord } from './normalise';

/** A character of a script that is written without spaces between words. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Whether a text holds such a character. Most texts are seen not to without compiling that pattern. */
export const isUnspaced = (text: string): boolean => /[^\0-\u0dff]/.test(text) && UNSPACED.test(text);

// `Intl.Segmenter` takes quadratic time on Node 20, so it sees a long run through a window. Words near the window's
// end may go on past it, and are left to the next one.
const WINDOW = 512;
const UNSETTLED = 32;
/** A letter with its marks, and with the end of its line if the word goes on over that. */
const clusters = lazily(() => new RegExp(String.raw`.[\p{M}\uff9e\uff9f${UNREAD_SIGNS}]*([-\u2010¬⸗]?\s+)?`, 'gsu'));

// A fixed locale, so that the machine's own has no say.
const segmenter = lazily(() => new Intl.Segmenter('en', { granularity: 'word' }));

function segmentEnds(text: string): number[] {
  const ends: number[] = [];
  for (let from = 0; from < text.length; from = ends.at(-1)!) {
    const size = text.codePointAt(from + WINDOW - 1)! > 0xffff ? WINDOW + 1 : WINDOW;
    const settled = from + size >= text.length ? size : size - UNSETTLED;
    for (const { index, segment } of segmenter().segment(text.slice(from, from + size))) {
      if (index > 0 && index + segment.length > settled) break;
      ends.push(from + index + segment.length);
    }
  }
  return ends;
}

/** Where the words of a run end, as offsets in the run as it is written. */
export function wordEnds(run: string, normalised: string): number[] {
  if (run === normalised) return segmentEnds(run);
  // The segmenter's dictionaries know normal spellings only, so it gets those, and its offsets are mapped back.
  const written = new Map<number, number>();
  let spelt = '';
  for (const cluster of run.matchAll(clusters())) {
    spelt += normaliseWord(cluster[0].slice(0, cluster[0].length - (cluster[1]?.length ?? 0)));
    written.set(spelt.length, cluster.index + cluster[0].length);
  }
  return segmentEnds(spelt).flatMap((end) => written.get(end) ?? []);
}
