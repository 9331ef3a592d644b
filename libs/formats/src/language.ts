import { loadEld } from './load-eld.cjs';
import { type Source, windowOf } from './source';
import type { Span } from './structure';

/** The languages that may be given by their English names. */
const NAMEABLE =
  'en fr it es pt ca ro la de nl sv da no fi pl cs hu tr id eo ru uk bg ar fa hi zh ja ko el he th'.split(' ');
/** The detector reads this much of what it is given, and is too sure of itself on only a few words. */
const DETECTED_BYTES = { least: 30, most: 350 };
const CLOSE_FIT = 0.78;
const PLACES = 7;
const PLACE_BYTES = 2400;
/** `l'eau`, `qu'il`, `dell'alba`; not `o'er` or `ma'am`. */
const ELISION = /\b(?:[cdjlmnst]|[a-z]*(?:qu|ll)|un|quest)['’ʼ][aehiouà-üœ]/gi;
/** English dialect has `t'other` and `d'ee`, but `the` is many times as common. */
const THE_TO_ELISION = 10;

/** The shortest ISO 639 code for a language tag (`fr-CA`, `fr_FR`, `fra`) or a common language's English name. */
export function languageCode(given: string): string | undefined {
  const name = given.trim().toLowerCase();
  if (NAMEABLE.includes(name)) return name;

  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const tag = /^[a-z]{2,3}(?=$|[-_][\w.-]{2,30}$)/.exec(name)?.[0];
  if (tag === undefined) return NAMEABLE.find((code) => names.of(code)?.toLowerCase() === name);
  return names.of(tag) === undefined ? undefined : Intl.getCanonicalLocales(tag)[0]?.split('-')[0];
}

/** The ISO 639-1 code of a text's language, or nothing when the text does not tell. */
export async function detectLanguage(text: string): Promise<string | undefined> {
  if (Buffer.byteLength(text) < DETECTED_BYTES.least) return undefined;
  const guess = (await loadEld()).detect(text);
  // It calls a narrow lead unreliable, though in a text that fits this well the rival is only a close relative.
  return guess.isReliable() || (guess.getScores()[guess.language] ?? 0) > CLOSE_FIT ? guess.language : undefined;
}

/** A line's worth of whole words from the middle of some bytes. */
function snippetOf(bytes: Buffer): string {
  const flowed = Buffer.from(bytes.toString().replace(/[\s\d!-&(-@[-`{-~]+/g, ' '));
  const [middle, length] = [flowed.length >> 1, Math.ceil(DETECTED_BYTES.most / PLACES)];
  const snippet = flowed.toString('utf8', middle, middle + length + 6).replaceAll('\ufffd', '');
  return snippet.replace(/^\S{0,12} | \S{0,12}$/g, '');
}

const mayElide = (text: string): boolean =>
  THE_TO_ELISION * (text.match(ELISION)?.length ?? 0) > (text.match(/ the /g)?.length ?? 0);

/**
 * The language of a body of UTF-8, from places all along it, since a preface may be in another. With `onlyIfEliding`,
 * a text whose tokens would be the same in any language gets none, which saves loading the detector.
 */
export async function languageOf(
  text: Source,
  { start, end }: Span,
  onlyIfEliding = false,
): Promise<string | undefined> {
  const step = Math.ceil((end - start) / PLACES);
  const isShort = step <= PLACE_BYTES;
  const whole = isShort ? await windowOf(text, start, end - start) : undefined;
  const places = await Promise.all(
    Array.from(
      { length: PLACES },
      async (_, place) =>
        whole?.subarray(place * step, (place + 1) * step) ??
        windowOf(text, start + place * step + ((step - PLACE_BYTES) >> 1), PLACE_BYTES),
    ),
  );
  if (onlyIfEliding && !mayElide(Buffer.concat(places).toString())) return undefined;
  return detectLanguage(
    whole !== undefined && whole.length <= 2 * DETECTED_BYTES.most ? whole.toString() : places.map(snippetOf).join(' '),
  );
}
