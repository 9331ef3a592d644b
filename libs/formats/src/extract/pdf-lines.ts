import { withoutMark } from './marks';
import { UNSPACED } from './text-writer';

/** A line of a PDF page, or a run of one. `y` is its baseline, measured upwards, and `size` the height of its type. */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

/** Text that a page draws in one go. */
export type Run = Line & Readonly<{ endsLine: boolean; isSlanted: boolean }>;

const ACCENTS = new Map(
  Array.from('`´ˆ˜¯˘˙¨˚˝ˇ¸˛^~', (sign, at) => [
    sign,
    '\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328\u0302\u0303'[at]!,
  ]),
);
const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;
const LEFT_TO_RIGHT = /[\dA-Za-zÀ-\u052f\u0660-\u0669\u06f0-\u06f9]/g;
/** Shapes that a font shares with ordinary letters: Arabic and Hebrew forms, Kangxi radicals, compatibility ideographs. */
const SHAPES = /[\u2f00-\u2fd5\uf900-\ufdff\ufe70-\ufefc]/g;
/** The radicals that Unicode does not normalise, each with the character that it looks like. */
const RADICALS =
  '⺟母⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀⻳龟';
const SPACED_OUT = new RegExp(`(?<=(?:^| )${UNSPACED}) (?=${UNSPACED})|(?<=${UNSPACED}) (?=${UNSPACED}(?: |$))`, 'g');
const SPACED_WORD = /^(?:\p{L} )+\p{L}[.,]?$/u;

const isBlank = ({ text }: Line): boolean => text.trim() === '';
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The runs without those that repeat an earlier one a hair's breadth away, which is how bold and shadows are faked. */
function withoutOverprints(runs: readonly Run[]): Run[] {
  const drawn = new Map<string, Run[]>();
  return runs.map((run) => {
    if (isBlank(run)) return run;
    const reach = (run.text.length > 3 ? 0.3 : 0.1) * run.size;
    const alike = drawn.get(run.text) ?? drawn.set(run.text, []).get(run.text)!;
    if (alike.some(({ left, y }) => Math.abs(left - run.left) < reach && Math.abs(y - run.y) < reach))
      return { ...run, text: '' };
    alike.push(run);
    return run;
  });
}

/** The runs with each drop capital put before the first of the lines that stand beside it. */
function withDropCapitals(runs: Run[]): Run[] {
  const capitals = runs.filter(({ text, isSlanted }) => /^[“‘"«]?\p{Lu}$/u.test(text) && !isSlanted);
  const sizes = runs.flatMap((run) => (isBlank(run) ? [] : run.size)).sort((a, b) => a - b);
  for (const capital of capitals.filter(({ size }) => size > 1.8 * sizes[(sizes.length - 1) >> 1]!).slice(0, 20)) {
    const isBeside = ({ left, y, size, text }: Run): boolean =>
      text.trim() !== '' &&
      size < capital.size / 1.8 &&
      left > capital.left &&
      Math.abs(left - capital.right) < size &&
      Math.abs(y - capital.y) < capital.size;
    const first = runs.filter((run) => isBeside(run) && run.y > capital.y - run.size).sort((a, b) => b.y - a.y)[0];
    if (first === undefined) continue;
    // A, I and O may be words of their own, and then what follows is a word that the page has elsewhere.
    const rest = /^\p{L}+/u.exec(first.text)?.[0].toLowerCase() ?? '';
    const isWord =
      /[AIO]$/.test(capital.text) &&
      runs.some(
        (run) =>
          run !== first &&
          run.text
            .toLowerCase()
            .split(/\P{L}+/u)
            .includes(rest),
      );
    runs[runs.indexOf(first)] = { ...first, text: capital.text + (isWord ? ' ' : '') + first.text, left: capital.left };
    runs[runs.indexOf(capital)] = { ...capital, text: '' };
  }
  return runs;
}

function inLines(runs: readonly Run[]): Run[][] {
  const lines: Run[][] = [];
  let ended = true;
  for (const run of runs) {
    const first = lines.at(-1)?.[0];
    const isLevel = first !== undefined && Math.abs(run.y - first.y) < Math.max(run.size, first.size);
    if (!ended && (isBlank(run) || run.isSlanted || isLevel)) lines.at(-1)?.push(run);
    else if (!isBlank(run)) {
      lines.push([run]);
      ended = false;
    }
    ended ||= run.endsLine;
  }
  return lines.map((line) => line.filter(({ text }) => text !== ''));
}

/** A page draws Arabic and Hebrew from the left as it does everything, but for the letters inside each run. */
function inReadingOrder(runs: readonly Run[]): readonly Run[] {
  const text = runs.map((run) => run.text).join('');
  if (count(text, RIGHT_TO_LEFT) === 0) return runs;
  // A vowel sign has no width, and is drawn from a little to the left of the letter that it follows.
  const isSign = ({ text }: Run): boolean => /^\p{M}+$/u.test(text);
  const placeOf = (run: Run): number => run.left + (isSign(run) ? 0.15 * run.size : 0);
  const fromLeft: Run[] = [];
  for (const run of runs.toSorted((a, b) => placeOf(a) - placeOf(b))) {
    const base = isSign(run) ? fromLeft.pop() : undefined;
    if (base) fromLeft.push({ ...base, text: base.text + run.text });
    else if (!isBlank(run) || run.right - run.left > 0.1) fromLeft.push(run);
  }
  const spaced = fromLeft.flatMap((run, at) => {
    const last = fromLeft[at - 1];
    return last && !isBlank(last) && !isBlank(run) && run.left - last.right > 0.2 * run.size
      ? [{ ...run, text: ' ' }, run]
      : [run];
  });
  const isMostlyRightToLeft = count(text, RIGHT_TO_LEFT) >= count(text, LEFT_TO_RIGHT);
  const directionOf = (run: Run): boolean | undefined =>
    count(run.text, RIGHT_TO_LEFT) > 0 ? true : count(run.text, LEFT_TO_RIGHT) > 0 ? false : undefined;
  const ordered = isMostlyRightToLeft ? spaced.reverse() : spaced;
  // Each stretch that runs against its line is turned round.
  for (let from = 0; from < ordered.length; from++) {
    if (directionOf(ordered[from]!) !== !isMostlyRightToLeft) continue;
    let to = from;
    for (let at = from; at < ordered.length && directionOf(ordered[at]!) !== isMostlyRightToLeft; at++) {
      if (directionOf(ordered[at]!) !== undefined) to = at;
    }
    ordered.splice(from, 0, ...ordered.splice(from, to + 1 - from).reverse());
    from = to;
  }
  return ordered;
}

/** A line's text with a run that steps back over its end: an accent and its letter, or letters struck twice. */
function overlaid(text: string, run: Run, overlap: number, next: Run | undefined): string {
  const accented = (letter: string, accent: string): string => (letter.replace('ı', 'i') + accent).normalize();
  const [before, own] = [ACCENTS.get(text.slice(-1)), ACCENTS.get(run.text[0]!)];
  if (before && /^\p{L}/u.test(run.text)) return text.slice(0, -1) + accented(run.text[0]!, before) + run.text.slice(1);
  const isForNext = run.text.length === 1 && next !== undefined && run.right - next.left > overlap;
  if (own && !isForNext && /\p{L}$/u.test(text))
    return text.slice(0, -1) + accented(text.slice(-1), own) + run.text.slice(1);

  const letters = (overlap * run.text.length) / (run.right - run.left);
  for (let length = Math.min(run.text.length, Math.ceil(1.6 * letters)); length >= Math.max(1, letters / 2); length--) {
    if (text.endsWith(run.text.slice(0, length))) return text + run.text.slice(length);
  }
  return text + run.text;
}

function lineOf(drawn: readonly Run[]): Line {
  const visible = drawn.filter((run) => !isBlank(run));
  const lengthAt = new Map<number, number>();
  for (const { size, text } of visible) lengthAt.set(size, (lengthAt.get(size) ?? 0) + count(text, /\p{L}/gu));
  const { y, size } = visible.reduce((main, run) => (lengthAt.get(run.size)! > lengthAt.get(main.size)! ? run : main));
  const runs = inReadingOrder(drawn);
  const isSpacedOut = runs.some(({ text }) => text.length > 6 && SPACED_WORD.test(text));
  let [text, right, afterMark] = ['', -Infinity, false];
  runs.forEach((run, at) => {
    const isRaised = run.size < 0.87 * size && run.y - y > 0.15 * size && !run.isSlanted;
    const own = isSpacedOut && SPACED_WORD.test(run.text) ? run.text.replaceAll(' ', '') : run.text;
    const read = isRaised ? withoutMark(own, text.slice(-16), 'raised') : own;
    const overlap = right - run.left;
    if (afterMark && /^[\p{Lu}\p{Ll}]/u.test(read) && /\S$/.test(text)) text += ' ';
    const stepsBack = runs === drawn && overlap > 0.15 * size && read !== '' && !isBlank(run) && !run.isSlanted;
    text = stepsBack ? overlaid(text, { ...run, text: read }, overlap, runs[at + 1]) : text + read;
    afterMark = read === '';
    if (!isBlank(run)) right = run.right;
  });
  text = text
    .replace(SHAPES, (shape) => shape.normalize('NFKC').trim())
    .replace(/[\u2e80-\u2ef3]/g, (radical) =>
      RADICALS.includes(radical) ? RADICALS[RADICALS.indexOf(radical) + 1]! : radical,
    )
    .replace(SPACED_OUT, '');
  const left = visible.reduce((least, run) => Math.min(least, run.left), Infinity);
  return { text: text.trim(), left, right: visible.reduce((most, run) => Math.max(most, run.right), left), y, size };
}

/** The lines of a page as a reader sees them, from the runs in the order in which they are drawn. */
export function linesOf(runs: readonly Run[]): Line[] {
  return inLines(withDropCapitals(withoutOverprints(runs))).map(lineOf);
}
