import type { TextSource } from '../counting/chunks';
import type { Span } from '../tokens/tokens';
import { labelOf, matterOf } from './labels';
import { headingLines, type Line } from './lines';
import {
  chaptersAmong,
  groupsOf,
  isDivision,
  isInCapitals,
  isSetApart,
  isTitleCase,
  type Labelled,
  median,
} from './series';

/** A heading that a file marks as one. Level 1 is the highest, and `offset` is a byte of the text's source. */
export type Heading = Readonly<{ offset: number; level: number; title: string }>;

/** A stretch of a book, up to the next entry. Only a chapter has a `number`; `part` is its volume's heading. */
export type OutlineEntry = Readonly<{ number: number | null; title: string; part: string | null; offset: number }>;

/** `headings` are the file's own. Headings of every language are looked for, whatever `language` says. */
export type OutlineOptions = Readonly<{ language?: string | undefined; headings?: readonly Heading[] | undefined }>;

/** A heading whose part in the book is known. A division's `level` tells a volume from the books within it. */
type Mark = Heading & Readonly<{ role: 'chapter' | 'division' | 'matter' }>;

/** The most entries in an outline. The last one takes the rest of the text. */
export const MAX_HEADINGS = 10_000;
const LONGEST_TITLE = 200;
/** A volume's heading, with an epigraph of up to this many bytes, goes with its first chapter. */
const LONGEST_EPIGRAPH = 2000;

const joined = (label: string, title: string): string => `${label}${/[.:–—-]$/.test(label) ? '' : ':'} ${title}`;

function tidy(title: string): string {
  const letters = [...title.replace(/^[#=\s]+|[#=\s]+$|[_*]/g, '')];
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE - 1).join('')}…` : letters.join('');
}

/** The titles of a series. Where most of its headings have a short paragraph under them, that is part of the title. */
function titlesOf(series: readonly Line[], end: number): string[] {
  const hasTitleBelow = series.map(({ sequel, isSequelApart, label, next }, i) => {
    if (sequel === '' || /^\p{Ll}|^S(?:c[eè]ne|CENE|zene)\b|[,;:]$/u.test(sequel) || !label) return false;
    // A title may begin with `I`, which reads as a number.
    const below = labelOf(sequel);
    if (below && (isDivision(label) || below.style !== 'roman titled')) return false;
    const rest = (series[i + 1]?.offset ?? end) - next - Buffer.byteLength(sequel);
    const isSentence = /[.?!。]\W*$/.test(sequel) && !isInCapitals(sequel);
    return rest > 8 && (!isSentence || isSequelApart || (rest > 1000 && isTitleCase(sequel)));
  });
  const isUsual = hasTitleBelow.filter(Boolean).length >= 0.75 * series.length;
  return series.map(({ text, sequel, label, isAlone }, i) => {
    if (label?.title === '') return isUsual && hasTitleBelow[i] ? joined(text, sequel) : text;
    return !isAlone && sequel !== '' && sequel.length < 100 && text.length > 55 ? `${text} ${sequel}` : text;
  });
}

/** Prefaces, epilogues and the like, and the letters that may come before the first chapter. */
function matterAround(chapters: readonly Line[], lines: readonly Line[], pieces: readonly Line[]): Line[] {
  const [first, last] = [chapters[0]!.offset, chapters.at(-1)!.offset];
  const matter = lines.filter(({ offset, next, text, label }, i) => {
    const place = label || (offset >= first && offset <= last) ? undefined : matterOf(text);
    if (place === undefined || /^\W*(?:the end|finis)/i.test(text)) return false;
    if (offset > last) return place !== 'front' && text !== chapters.at(-1)!.sequel;
    // A table of contents lists a preface with nothing under it.
    const below = next === lines[i + 1]?.offset ? lines[i + 1] : undefined;
    const isListed =
      below !== undefined && (below.label ? below.label.style !== 'roman' : matterOf(below.text) !== undefined);
    return place === 'either' || (place === 'front' && next < first && !isListed);
  });
  const lastOfEach = groupsOf(
    matter,
    ({ offset, text }) => `${String(offset > last)} ${text.toLowerCase().replace(/\W+$/, '')}`,
  );
  return [...lastOfEach.map((same) => same.at(-1)!), ...pieces.filter(({ offset }) => offset < first)];
}

async function marksInText(text: TextSource): Promise<Mark[]> {
  const lines = await headingLines(text);
  const { chapters, labelled } = chaptersAmong(lines, text);
  if (chapters.length === 0) return [];
  const taken = new Set(chapters);
  const leadsChapter = (line: Line, i: number): boolean =>
    taken.has(labelled[i + 1]!) && labelled[i + 1]!.offset - line.next < LONGEST_TITLE && !line.interrupts;
  const others = labelled.filter((line, i) => !taken.has(line) && (isSetApart(line) || leadsChapter(line, i)));
  const own = chapters[0]!.label;
  const isAbove = ({ label, offset }: Labelled): boolean =>
    isDivision(label) && label.style !== own?.style && own?.rank !== 'volume' && offset < chapters.at(-1)!.offset;
  const marks = (role: Mark['role'], series: readonly Line[]): Mark[] =>
    titlesOf(series, text.end).map((title, i) => {
      return { role, title, offset: series[i]!.offset, level: series[i]!.label?.rank === 'volume' ? 1 : 2 };
    });
  const pieces = others.filter(({ label }) => label.rank === 'piece');
  return [
    ...marks('chapter', chapters),
    ...groupsOf(others.filter(isAbove), ({ label }) => label.style).flatMap((series) => marks('division', series)),
    ...matterAround(chapters, lines, pieces).flatMap((line) => marks('matter', [line])),
  ].sort((a, b) => a.offset - b.offset);
}

/** The bytes between a heading's own words and the next heading. */
const bodyOf = ({ offset, title }: Heading, next: number): number => next - offset - Buffer.byteLength(title);
const NO_BODY = 4;

/** A file's headings, with `Chapter I` and the heading right under it as one. */
function withSubtitles(headings: readonly Heading[]): Heading[] {
  const whole: Heading[] = [];
  for (const heading of headings) {
    const above = whole.at(-1);
    const label = above && bodyOf(above, heading.offset) <= NO_BODY ? labelOf(above.title) : undefined;
    if (above && label?.title === '' && !isDivision(label) && heading.level >= above.level && !labelOf(heading.title)) {
      whole.splice(-1, 1, { ...above, title: joined(above.title, heading.title) });
    } else whole.push(heading);
  }
  return whole;
}

/** The level of the chapters: where they are called so, or else the highest with several that are not volumes. */
function chapterLevel(headings: readonly Heading[]): number | undefined {
  const named = headings.filter(({ title }) => labelOf(title)?.rank === 'chapter');
  if (named.length > 1) return median(named.map(({ level }) => level));
  const levels = groupsOf(
    headings.filter(({ title }) => !matterOf(title)),
    ({ level }) => level,
  )
    .filter((level) => level.length > 1)
    .sort((a, b) => a[0]!.level - b[0]!.level);
  const isVolume = ({ title }: Heading): boolean => ['volume', 'part'].includes(labelOf(title)?.rank ?? '');
  const level = levels.find((each) => each.filter(isVolume).length < each.length / 2) ?? levels.at(-1) ?? named;
  return level[0]?.level;
}

function marksInFile(given: readonly Heading[], text: Span): Mark[] {
  const all = withSubtitles(given.filter(({ offset }) => offset >= text.start && offset < text.end));
  const level = chapterLevel(all);
  if (level === undefined) return [];
  const headings = all.filter((heading) => heading.level <= level || labelOf(heading.title)?.rank === 'chapter');
  const labels = headings.map(({ title }) => labelOf(title));
  const bodies = headings.map((heading, i) => bodyOf(heading, headings[i + 1]?.offset ?? text.end));
  const numbered = labels.flatMap((label, i) => (label && !isDivision(label) && headings[i]!.level >= level ? i : []));
  const named = numbered.filter((i) => labels[i]!.rank === 'chapter');
  const peers = headings.filter(
    (heading, i) => heading.level >= level && !matterOf(heading.title) && bodies[i]! > NO_BODY,
  );
  const series = named.length > 1 ? named : numbered.length > 0.6 * peers.length ? numbered : undefined;
  const usualBody = median(bodies);

  return headings.map((heading, i): Mark => {
    const [label, isHigher] = [labels[i], heading.level < level];
    const isTitlePage = i === 0 && !label && !isHigher && bodies[i]! < Math.min(300, usualBody / 20);
    const isInSeries = series ? i >= series[0]! && i <= series.at(-1)! : !isTitlePage;
    if (label && isDivision(label) && (isHigher || series)) return { ...heading, role: 'division' };
    if (label?.rank === 'chapter') return { ...heading, role: 'chapter' };
    if (!label && matterOf(heading.title)) return { ...heading, role: 'matter' };
    if (!isHigher) return { ...heading, role: isInSeries && (label || !series) ? 'chapter' : 'matter' };
    const holdsChapters = (at: number): boolean => headings[at]!.level < (headings[at + 1]?.level ?? 0);
    const hasPeer = headings.some((other, at) => at !== i && other.level === heading.level && holdsChapters(at));
    return { ...heading, role: holdsChapters(i) && hasPeer ? 'division' : 'matter' };
  });
}

/** Numbers the chapters, and gives each the divisions that it lies in. */
function entriesOf(marks: readonly Mark[]): OutlineEntry[] {
  const entries: OutlineEntry[] = [];
  const lastChapter = marks.findLastIndex(({ role }) => role === 'chapter');
  let divisions: Mark[] = [];
  let [number, opening]: [number, number | undefined] = [0, undefined];
  marks.forEach((mark, i) => {
    const { role, level, offset } = mark;
    if (role === 'division') {
      const isFollowedByItsOwn = marks[i + 1]?.role !== 'division' || marks[i + 1]!.level > level;
      if (!isFollowedByItsOwn) return;
      divisions = [...divisions.filter((outer) => outer.level < level), mark];
    }
    const part =
      i > lastChapter || divisions.length === 0 ? null : divisions.map(({ title }) => tidy(title)).join(', ');
    if (role === 'division' && (marks[i + 1]?.offset ?? Infinity) - offset <= LONGEST_EPIGRAPH) {
      opening ??= offset;
      return;
    }
    const entry = {
      number: role === 'chapter' ? ++number : null,
      title: tidy(mark.title),
      part,
      offset: opening ?? offset,
    };
    opening = undefined;
    if (entries.at(-1)?.offset === entry.offset && entries.at(-1)!.number === null) entries.pop();
    entries.push(entry);
  });
  return entries;
}

/**
 * A book's chapters and what stands around them, from the file's own headings if they show any, or else from its text.
 * The entries tile the text: the first is at its start.
 */
export async function findOutline(text: TextSource, { headings = [] }: OutlineOptions = {}): Promise<OutlineEntry[]> {
  const own = marksInFile(headings, text);
  const entries = entriesOf(own.some(({ role }) => role === 'chapter') ? own : await marksInText(text));
  const front = entries[0]?.offset === text.start ? [] : [{ number: null, title: '', part: null, offset: text.start }];
  return [...front, ...entries].slice(0, MAX_HEADINGS);
}
