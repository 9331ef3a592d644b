// Which of the lines that look like headings are a book's chapters: those of one style that count on from each other,
// have text between them, and between them cover the book.
import type { Span } from '../tokens/tokens';
import { type Label, matterOf } from './labels';
import type { Line } from './lines';
import { LAST } from './numbers';

export type Labelled = Line & Readonly<{ label: Label }>;

/** Entries closer than this many bytes may be a table of contents, summaries and all. */
const LONGEST_CONTENTS_ENTRY = 700;
/** How many times longer than its entry in the contents a chapter is, at least. */
const CHAPTER_TO_ENTRY = 6;
const LEAST_COVERAGE = { chapter: 0.02, numbered: 0.4, titled: 0.6 };
/** Without numbers to go by, headings are believed only with this many bytes between them. */
const SHORTEST_STORY = 1500;
const LONGEST_BARE_TITLE = 100;

export const isDivision = ({ rank }: Label): boolean => rank === 'volume' || rank === 'part';
export const isInCapitals = (text: string): boolean => /\p{Lu}{2}|^\d{4}$/u.test(text) && !/\p{Ll}{2}/u.test(text);

/** Whether a line is written as a title is: in capitals, or with one on each word of any weight. */
export function isTitleCase(text: string): boolean {
  return isInCapitals(text) || (/^\P{L}*\p{Lu}/u.test(text) && !/(?:^|\s)\p{Ll}{5}/u.test(text));
}

/** Whether a labelled line is a paragraph, with at most its title running on below it. */
export function isSetApart({ label, blanksBefore, isAlone, sequel, text }: Labelled): boolean {
  if (blanksBefore === 0) return false;
  if (isAlone || (label.title === '' && label.rank !== 'bare')) return true;
  return isInCapitals(text) ? label.rank !== 'bare' || isInCapitals(sequel) : sequel !== '' && blanksBefore > 1;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

const gapsOf = (lines: readonly Line[]): number[] => lines.slice(1).map(({ offset }, i) => offset - lines[i]!.offset);

/** The share of a text that lies under a series' headings, if none may claim far more than the others do. */
function coverageOf(series: readonly Line[], { start, end }: Span): number {
  const gaps = [...gapsOf(series), end - (series.at(-1)?.offset ?? end)];
  const most = series.length > 1 ? 8 * median(gapsOf(series)) : Infinity;
  return gaps.reduce((sum, gap) => sum + Math.min(gap, most), 0) / (end - start);
}

export function groupsOf<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** A series cut wherever its numbers start again. */
function runsOf(series: readonly Labelled[]): Labelled[][] {
  let run = 0;
  const runs = series.map(({ label: { number } }, i) => {
    const previous = series[i - 1]?.label.number ?? 0;
    return number !== LAST && (number < previous || previous === LAST || number === 1) ? ++run : run;
  });
  return groupsOf([...series.keys()], (i) => runs[i]).map((indexes) => indexes.map((i) => series[i]!));
}

/** The lines without tables of contents: runs with no text between their entries, or far less than another run has. */
function withoutContents(lines: readonly Labelled[]): Labelled[] {
  const runs = groupsOf(lines, ({ label }) => label.style).flatMap(runsOf);
  const spacings = runs.map((run) => median(gapsOf(run)));
  const widest = spacings.reduce((most, spacing, i) => (isSetApart(runs[i]![0]!) ? Math.max(most, spacing) : most), 0);
  const listed = runs.flatMap((run, i) => {
    const bodies = run.slice(1).map(({ offset }, j) => offset - run[j]!.next);
    const isDense = spacings[i]! < Math.min(LONGEST_CONTENTS_ENTRY, widest / CHAPTER_TO_ENTRY);
    if (run.length < 2 || !(median(bodies) <= 0 || isDense)) return [];
    // A table that stops short may count on into the book's own headings.
    const last = bodies.findLastIndex((body) => body < LONGEST_CONTENTS_ENTRY);
    return run.slice(0, last + 2);
  });
  const dropped = new Set(listed);
  return lines.filter((line) => !dropped.has(line));
}

/** Headings with a word are believed whatever their numbers, which printers get wrong, unless they repeat one. */
function believed(lines: readonly Labelled[]): Labelled[] {
  const series: Labelled[] = [];
  lines.forEach((line, i) => {
    const { number, title } = line.label;
    const previous = series.at(-1)?.label.number ?? 0;
    const following = lines[i + 1]?.label.number;
    if (number === previous && following !== number + 2) {
      // Of a contents' last entry and the heading itself, the later is the heading.
      if (number === 1 && line.offset - series.at(-1)!.offset < LONGEST_CONTENTS_ENTRY) series.splice(-1, 1, line);
      return;
    }
    const countsOn = number === previous + 1 || following === number + 1 || (number > previous && title === '');
    if (isSetApart(line) || (countsOn && !line.interrupts && title.length <= LONGEST_BARE_TITLE)) series.push(line);
  });
  return series;
}

type Chain = Readonly<{ line: Labelled; score: number; before: Chain | undefined }>;

/** Of bare numbers, the most that count on from each other. They may miss a number or two, and start again from one. */
function counted(lines: readonly Labelled[]): Labelled[] {
  const bestAt = new Map<number, Chain>();
  let best: Chain | undefined;
  for (const line of lines) {
    const { number } = line.label;
    const weight = isSetApart(line) ? 1 + line.blanksBefore / 100 : 0.9;
    const ways = [1, 2, 3].map((step) => ({ before: bestAt.get(number - step), cost: 0.6 * (step - 1) }));
    const chain = [...ways.filter(({ before }) => before), { before: number === 1 ? best : undefined, cost: 1.2 }]
      .map(({ before, cost }) => ({ line, before, score: (before?.score ?? 0) + weight - cost }))
      .reduce((a, b) => (b.score > a.score ? b : a));
    if (chain.score >= (bestAt.get(number)?.score ?? -Infinity)) bestAt.set(number, chain);
    if (chain.score > (best?.score ?? 0)) best = chain;
  }
  const series: Labelled[] = [];
  for (let chain = best; chain; chain = chain.before) series.push(chain.line);
  const isPagination = series.filter(({ interrupts }) => interrupts).length > series.length / 5;
  const isChance = series.length < 3 && series.at(-1)?.label.number !== 1;
  return isPagination || isChance ? [] : series.reverse();
}

/** A series with the headings that it lacks because they are misnumbered, or written in another style. */
function completed(series: readonly Labelled[], lines: readonly Labelled[]): Labelled[] {
  const members = new Set(series);
  const whole: Labelled[] = [];
  let between: Labelled[] = [];
  const fillUpTo = (next: Labelled | undefined): void => {
    const last = whole.at(-1)?.label;
    const [from, to] = [last?.number ?? 0, next?.label.number ?? 0];
    const twins = between.filter(({ label }) => label.style === last?.style);
    let wanted = from + 1;
    // A style that counts by itself up to the wanted number belongs to sections within the chapter.
    const sections = new Map<string, number>();
    for (const line of to === wanted ? [] : between) {
      const { style, number } = line.label;
      if (number === wanted && number !== to && sections.get(style) !== number - 1)
        wanted += Math.sign(whole.push(line));
      else sections.set(style, number);
    }
    if (to === from + 2 && wanted === from + 1 && twins.length === 1) whole.push(twins[0]!);
    between = [];
  };
  for (const line of lines) {
    if (members.has(line)) {
      fillUpTo(line);
      whole.push(line);
    } else if (isSetApart(line) && line.blanksBefore >= (whole.at(-1)?.blanksBefore ?? 0) - 2) {
      if (!isDivision(line.label)) between.push(line);
    }
  }
  fillUpTo(undefined);
  return whole;
}

function seriesOf(lines: readonly Labelled[]): Labelled[] {
  if (lines[0]!.label.rank !== 'bare') return believed(lines);
  // Where no blank line parts paragraphs, a number has only its line to itself.
  const fits = (line: Labelled): boolean =>
    line.label.title === '' || (isSetApart(line) && line.label.title.length <= LONGEST_BARE_TITLE);
  return counted(lines.filter(fits));
}

function isFrontMatter(first: Line, second: Line, series: readonly Line[], lines: readonly Line[]): boolean {
  const between = lines.filter(({ offset }) => offset > first.offset && offset < second.offset);
  if (between.some(({ text }) => matterOf(text) !== undefined) || series.at(-1)!.text === first.text) return true;
  return second.offset - first.offset < median(gapsOf(series)) / 10;
}

/** Titles without numbers, as stories have: those with the widest gap above them that still cover the book. */
function titledSeries(lines: readonly Line[], text: Span): Line[] {
  const titles = lines.filter(({ label, text: title, isAlone, interrupts }) => {
    return isAlone && !interrupts && label?.title !== '' && isTitleCase(title) && !/^[[(]|\p{Ll}[.?!]$/u.test(title);
  });
  for (const inCapitals of [true, false]) {
    for (let blanks = 4; blanks >= (inCapitals ? 1 : 2); blanks--) {
      const alike = titles.filter((line) => line.blanksBefore >= blanks && isInCapitals(line.text) === inCapitals);
      const series = alike.filter(
        ({ offset, text: title }, i) =>
          (alike[i + 1]?.offset ?? text.end) - offset >= SHORTEST_STORY / 3 && !matterOf(title),
      );
      // The book's own title, or the last entry of its contents.
      const [first, second] = series;
      if (first && second && isFrontMatter(first, second, series, lines)) series.shift();
      // The names of a play's speakers come again and again.
      const areDistinct = new Set(series.map((line) => line.text)).size > 0.8 * series.length;
      const areStories = series.length >= 3 && median(gapsOf(series)) >= SHORTEST_STORY;
      if (areStories && areDistinct && coverageOf(series, text) >= LEAST_COVERAGE.titled) return series;
    }
  }
  return [];
}

/** The chapters among a text's heading lines, and the labelled lines that are not in a table of contents. */
export function chaptersAmong(
  lines: readonly Line[],
  text: Span,
): Readonly<{ chapters: Line[]; labelled: Labelled[] }> {
  const labelled = withoutContents(lines.filter((line): line is Labelled => line.label !== undefined));
  const rivals = groupsOf(labelled, ({ label }) => label.style)
    .map(seriesOf)
    .filter((series) => series.length > 1 || series[0]?.label.rank === 'chapter')
    .map((found) => {
      const { label } = found[0]!;
      const series = isDivision(label) ? found : completed(found, labelled);
      return { series, label, found: found.length, coverage: coverageOf(series, text), runs: runsOf(series).length };
    })
    .filter(({ label, coverage }) => coverage >= LEAST_COVERAGE[label.rank === 'chapter' ? 'chapter' : 'numbered']);
  // Sections start again in every chapter, so of two series that cover the book the one with fewer runs is the outer.
  const merit = ({ label, coverage, runs, found }: (typeof rivals)[number]): number => {
    if (isDivision(label)) return label.rank === 'part' ? -1 : -2;
    const isNamed = label.rank === 'chapter' && coverage >= LEAST_COVERAGE.numbered && found > 1;
    return (isNamed ? 10 : 0) + coverage * (1 + 0.5 / runs + (label.rank === 'bare' ? 0 : 0.1));
  };
  const [best] = rivals.sort((a, b) => merit(b) - merit(a));
  const mayBeSections =
    best?.label.rank === 'bare' && (best.coverage < 0.7 || (best.runs > 2 && best.found < 6 * best.runs));
  const hasDivisions = rivals.some(({ label }) => isDivision(label));
  const titled = !best || (mayBeSections && !hasDivisions) ? titledSeries(lines, text) : [];
  return { chapters: titled.length > 0 ? titled : (best?.series ?? []), labelled };
}
