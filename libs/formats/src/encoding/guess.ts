import { analyse } from 'chardet';
import { decode, encodingNamed } from './encodings';
import { MIXED, utf8Evidence } from './mixed';

const WESTERN = 'windows-1252';
/** Western encodings that the detector does not know: those of the classic Mac and of DOS. */
const OLD_WESTERN = ['macintosh', 'cp850'];
const OTHER_LATIN = /^(?:windows-125[047]|iso-8859-2)$/;
const NOT_LATIN = /^(?:windows-(?:125[1356]|874)|iso-8859-[5-8]|koi8|shift_jis|euc-|gb|big5)/;
/** Below this, the detector's score out of 100 is noise. */
const CONFIDENT = 20;

// What a wrong decoding leaves behind: no character at all, a symbol or a capital inside a word, or a rare sign by one.
const ODDITY =
  /[\ufffd\u0080-\u009f]|\p{L}[^\p{L}\p{M}\p{ASCII}\s’‘“”«»–—…´·\u00ad\u3000-\u303f\uff00-\uffef]\p{L}|\p{Ll}(?!\p{ASCII})\p{Lu}|[,.!?][ÓÕ]|[ÒÔ][A-Z][a-z]|\p{L}[‚„]\p{L}|[a-z][“‘][a-z]|[ƒˆ˜‡‰¤¦¨¯¸\u2500-\u259f]/gu;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** In a Latin alphabet accented letters stand among plain ones; in any other, bytes above ASCII come in runs. */
function looksLatin(sample: Buffer): boolean {
  const bytes = sample.toString('latin1');
  const inRuns = bytes.match(/[\x80-\xff]{3,}|(?:[\x81-\x9f][\x40-\xfc]){3,}/g)?.join('').length ?? 0;
  return inRuns < count(bytes, /[\x80-\xff]/g) / 2;
}

/** The likeliest encoding of a sample that is not UTF-8. Windows-1252 stands unless another reads clearly better. */
export function guessEncoding(sample: Buffer): string {
  const { characters, strays } = utf8Evidence(sample);
  if (characters >= strays) return MIXED;

  const oddities = (encoding: string): number => count(decode(sample, encoding), ODDITY);
  const ranking = analyse(sample).map(({ name, confidence }) => ({ name: encodingNamed(name) ?? '', confidence }));
  if (!looksLatin(sample)) {
    const fits = ({ name }: { name: string }): boolean => NOT_LATIN.test(name) && oddities(name) <= strays / 20;
    const best = ranking.find(fits);
    if (best !== undefined && (best.confidence >= CONFIDENT || strays >= 8)) return best.name;
  }
  if (characters > strays / 20) return MIXED;

  const western = { score: ranking.find(({ name }) => name === WESTERN)?.confidence ?? 0, odd: oddities(WESTERN) };
  const other = ranking.find(({ name }) => OTHER_LATIN.test(name));
  if (other !== undefined && other.confidence >= CONFIDENT && strays >= 20) {
    const odd = oddities(other.name);
    if (other.confidence > western.score * (odd < western.odd ? 1 : 1.5) && odd <= western.odd) return other.name;
  }
  if (western.odd < Math.max(2, strays / 10)) return WESTERN;
  const [old] = OLD_WESTERN.map((name) => ({ name, odd: oddities(name) })).sort((a, b) => a.odd - b.odd);
  return old !== undefined && old.odd < western.odd / 4 ? old.name : WESTERN;
}
