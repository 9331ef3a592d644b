import {
  type Finding,
  Problem,
  type PuzzleData,
  type ResearchProvenance,
  splitExcerptName,
  stemOf,
  type WordQuestion,
} from '@wordmill/contracts';
import {
  columnsFor,
  logLikelihood,
  type Material,
  pageOf,
  pagingOf,
  provenanceFor,
  type Table,
  writeAnswer,
} from '@wordmill/research';
import { normaliseWord } from '@wordmill/text';
import { nameRows } from './list/names';
import { countsIn, type Family, Lesson, type SetText } from './list/vocabulary';
import { makeSheets } from './sheet/sheet';
import { leftOut, sheetData, sheetPage } from './sheet/sheet-page';

type Question<Kind> = Extract<WordQuestion, { kind: Kind }>;
type Paged = Question<'names' | 'vocabulary'>;

/** A sheet with fewer words than this at its level is filled up from the levels below. */
const ENOUGH_WORDS = 60;

async function* onePage<Item, Row>(
  items: readonly Item[],
  question: Paged,
  rowsOf: (items: readonly Item[]) => Row[] | Promise<Row[]>,
): Table<Row>['batches'] {
  const page = pageOf(question);
  yield await rowsOf(items.slice(page.offset, page.offset + page.limit));
  return pagingOf(items.length, page);
}

async function namesTable(question: Question<'names'>, { corpus: [book] }: Material<SetText>): Promise<Table> {
  const { names, notice } = await book!.open.kinds();
  const batches = onePage(names, question, (page) => nameRows(book!.open, page));
  const findings = notice ? [{ code: 'names-unsure', detail: notice }] : [];
  const columns = columnsFor<{ word: string; written: string; count: number; firstChapter: number | null }>;
  return { name: 'names', ...columns('word', 'written', 'count', 'firstChapter'), batches, findings };
}

function absentFrom(families: readonly Family[]): Finding[] {
  const words = families.filter(({ count }) => count === 0).map(({ forms }) => forms[0]!);
  return words.length > 0
    ? [{ code: 'not-in-text', words, detail: `The text does not have: ${words.join(', ')}.` }]
    : [];
}

async function vocabularyTable(
  question: Question<'vocabulary'>,
  { corpus, against = [], stoplist }: Material<SetText>,
): Promise<Table> {
  const lesson = await Lesson.of(corpus[0]!, { ...question, stoplist });
  const earlier = await countsIn(against, lesson.knowledge);
  const families = question.list
    ? lesson.listed(question.list)
    : lesson.worthTeaching(question.minBand, question.maxBand).filter(({ lemma }) => !earlier.has(lemma));
  const columns = [
    'lemma',
    'forms',
    'count',
    'band',
    'firstChapter',
    'partOfSpeech',
    'definition',
    'sentence',
  ] as const;
  const table: Table<ReturnType<Lesson['entryOf']>> = {
    name: 'entries',
    columns,
    cells: (entry) => columns.map((column) => (column === 'forms' ? entry.forms.join(' ') : entry[column])),
    batches: onePage(families, question, (page) => page.map((family) => lesson.entryOf(family))),
    findings: [...lesson.findings, ...absentFrom(families)],
  };
  return table;
}

/** The words for a sheet that has no list: those that mark the book out against others, or those worth teaching. */
async function rankedWords(
  lesson: Lesson,
  { minBand, maxBand }: Question<'sheet'>,
  { against = [] }: Material<SetText>,
): Promise<Family[]> {
  const atLevel = lesson.worthTeaching(minBand, maxBand);
  const isShort = lesson.knowledge && atLevel.length < ENOUGH_WORDS;
  const below = isShort
    ? lesson.worthTeaching(1, minBand - 1).sort((a, b) => lesson.bandOf(b)! - lesson.bandOf(a)!)
    : [];
  const others = against.filter(({ builtIn }) => !builtIn);
  if (others.length === 0) return [...atLevel, ...below];

  const counts = await countsIn(others, lesson.knowledge);
  const tokens = others.reduce((sum, { stats }) => sum + stats.tokens, 0);
  if (tokens === 0) throw new Problem('nothing-to-compare', 'The books in "against" have no words.');
  const keyed = [...atLevel, ...below].flatMap((family) => {
    const here = { count: family.count, tokens: lesson.book.stats.tokens };
    const there = { count: counts.get(family.lemma) ?? 0, tokens };
    return here.count / here.tokens > there.count / there.tokens
      ? [{ family, keyness: logLikelihood(here, there) }]
      : [];
  });
  return keyed.sort((a, b) => b.keyness - a.keyness).map(({ family }) => family);
}

/** The words of a list that are in none of a sheet's puzzles. */
function unasked(families: readonly Family[], puzzles: readonly PuzzleData[]): Finding[] {
  const answers = new Set(puzzles.flatMap(({ items }) => items.map(({ answer }) => answer)));
  const words = families.filter(({ forms }) => !forms.some((form) => answers.has(form))).map(({ lemma }) => lemma);
  return words.length > 0
    ? [{ code: 'not-on-sheet', words, detail: `These puzzles have no place for: ${words.join(', ')}.` }]
    : [];
}

/** A heading for what is made of a book or an excerpt: "emma" for `emma.txt/1-3`. */
export function bookTitle(name: string): string {
  return stemOf(splitExcerptName(name).book);
}

/** The small print of a sheet. */
function sourceLine(
  { seed, words, against, stoplist }: Question<'sheet'>,
  { release, books }: ResearchProvenance,
): string {
  const { name, hash, options, tokenRules } = books[0]!;
  const chosen = Object.entries({ words, against, stoplist, ...options })
    .filter(([, value]) => value !== undefined)
    .map(([option, value]) => `${option} ${String(value)}`);
  const text = `SHA-256 ${hash.slice(0, 16)}`;
  return [`Seed ${seed}`, name, text, ...chosen, `token rules ${tokenRules}`, `Wordmill ${release}`].join(' · ');
}

async function sheetAnswer(
  question: Question<'sheet'>,
  material: Material<SetText>,
  known: readonly Finding[],
): Promise<string> {
  const book = material.corpus[0]!;
  const lesson = await Lesson.of(book, { ...question, stoplist: material.stoplist });
  const given = question.entries ?? question.list;
  const listed = given ? lesson.listed(given) : [];
  // A word that the chapters lack and no dictionary has is a slip of the finger, unless it is from a kept list.
  const isAsked = (family: Family): boolean => family.count > 0 || !!family.own || !!lesson.senseOf(family);
  const words = given
    ? listed.filter(isAsked)
    : (await rankedWords(lesson, question, material)).map((family) => lesson.plainly(family));
  const puzzles = [...new Set(question.puzzles)];
  const versions = question.version === 'both' ? ['a', 'b'] : [question.version ?? 'a'];
  const options = { ...question, puzzles, isList: given !== undefined, swap: question.swap?.map(normaliseWord) };
  const sheets = makeSheets(lesson, words, options, versions);
  const [data, versionB] = sheets.map((sheet) => sheetData(sheet, puzzles));
  const absent = absentFrom(listed);
  if (data!.length === 0) {
    const cause = absent[0]?.detail ?? leftOut(sheets[0]!, puzzles)[0]!;
    throw new Problem('too-little-text', `"${book.name}" has too few words of its own to make puzzles of. ${cause}`);
  }

  const lacks = [
    ...absent,
    ...leftOut(sheets[0]!, puzzles).map((detail) => ({ code: 'puzzle-left-out', detail })),
    ...unasked(listed.filter(isAsked), data!),
  ];
  const { exclude, entries, ...asked } = question;
  const provenance = provenanceFor(asked, material);
  if (question.format === 'json') {
    const findings = [...known, ...lesson.findings, ...lacks];
    return JSON.stringify({
      puzzles: data,
      versionB,
      notices: findings.map(({ detail }) => detail),
      findings,
      provenance,
    });
  }
  return sheetPage(
    sheets.map((sheet, i) => (question.version ? [sheet, versions[i]!] : [sheet])),
    {
      title: question.title ?? bookTitle(book.name),
      language: book.language,
      puzzles,
      part: question.part,
      source: sourceLine(question, provenance),
      notes: lacks.map(({ detail }) => detail),
    },
  );
}

/**
 * The answer to a question about the words of `corpus[0]` as its route gives it, in pieces. For a vocabulary, `against`
 * are the earlier chapters, whose words are not new. A question that cannot be answered is thrown as a `Problem`.
 */
export async function answerWords(
  question: WordQuestion,
  material: Material<SetText>,
  known: readonly Finding[] = [],
): Promise<AsyncIterable<string> | Iterable<string>> {
  if (question.kind === 'sheet') return [await sheetAnswer(question, material, known)];
  const table = await (question.kind === 'names'
    ? namesTable(question, material)
    : vocabularyTable(question, material));
  return writeAnswer(question, table, material, known);
}
