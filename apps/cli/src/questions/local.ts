import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { chaptersAnswer, openEnglish, openFile, openText, type PlainBook, wordListAnswer } from '@wordmill/books';
import { answerWords } from '@wordmill/classroom';
import {
  bookNameOfFile,
  bookRoutes,
  chaptersText,
  earlierChapters,
  ENGLISH,
  excerptName,
  isWordQuestion,
  type ResearchQuestion,
  researchCalls,
  restOfBook,
  splitExcerptName,
  wordRoutes,
} from '@wordmill/contracts';
import { checkReadingOptions } from '@wordmill/formats';
import { answerQuestion, csvHeader, csvRows, type Material, researchBook, stopWordsOf } from '@wordmill/research';
import { CommandError, EXIT, orFail } from '../terminal/exit';
import { findFiles, STANDARD_INPUT } from '../terminal/find-files';
import { type FileOpener, printNotices, withFiles } from '../terminal/open-text';
import { progressBar } from '../terminal/progress-bar';
import type { ReadingFlags } from '../terminal/reading-flags';
import type { Asker } from './ask';
import { parseOptions, type Request, ROUTES } from './options';

type ResearchBook = ReturnType<typeof researchBook>;

const questionSchema = researchCalls.ask.request.shape.question;
const tools = { stopWordsOf, csvHeader, csvRows };

/** Files as a library would hold them: each under a name, from which `emma.txt/1-3` takes an excerpt. */
class FileLibrary {
  private readonly books = new Map<string, PlainBook>();
  private readonly names = new Map<string, string>();

  constructor(
    private readonly open: FileOpener,
    private readonly reading: ReadingFlags,
  ) {}

  /** Reads what arguments name, and gives the books' names. A file that cannot be read is reported and left out. */
  async add(given: readonly string[]): Promise<string[]> {
    const files = given.flatMap((argument) => {
      const { book, chapters } = splitExcerptName(argument);
      const [path, chosen] = chapters && !existsSync(argument) ? [book, chaptersText(chapters)] : [argument];
      const found = path === ENGLISH && !existsSync(path) ? [{ path, builtIn: true }] : findFiles([path]);
      return found.map((file) => ({ problem: undefined, builtIn: false, ...file, chosen }));
    });
    const [names, bar] = [new Set<string>(), progressBar('Reading')];
    const troubles: string[] = [];
    for (const [done, { path, problem, builtIn, chosen }] of files.entries()) {
      bar.update(done, files.length);
      try {
        if (problem !== undefined) throw new CommandError(`${path}: ${problem}`);
        names.add(excerptName(this.names.get(path) ?? (await this.read(path, builtIn)), chosen));
      } catch (error) {
        if (!(error instanceof CommandError)) throw error;
        troubles.push(error.message);
      }
    }
    bar.finish();
    const last = names.size === 0 ? troubles.pop() : undefined;
    for (const trouble of troubles) console.error(`wordmill: ${trouble}`);
    if (last !== undefined) throw new CommandError(last);
    if (troubles.length > 0) process.exitCode = EXIT.trouble;
    return [...names];
  }

  /** Makes several books the chapters of one, as the files of a ZIP are, and gives its name. */
  async join(names: readonly string[]): Promise<string> {
    const pieces: Uint8Array[] = [];
    const headings = [];
    let offset = 0;
    for (const name of names) {
      const { text } = await this.excerpt(name);
      headings.push({ offset, level: 1, title: parse(name).name });
      pieces.push(await text.read(text.start, text.end), Buffer.from('\n\n'));
      offset += text.end - text.start + 2;
    }
    const { language } = await this.excerpt(names[0]!);
    const name = `${names.length} files`;
    const structure = { headings, pages: [], italics: [] };
    this.books.set(name, await openText(Buffer.concat(pieces), { language, structure }));
    return name;
  }

  /** The whole book that a name is in, and the chapters that it chooses. */
  find(name: string): [PlainBook, string | undefined] {
    const { book, chapters } = splitExcerptName(name);
    const found = this.books.get(book);
    if (found) return [found, chapters && chaptersText(chapters)];
    throw new CommandError(`"${book}" is some chapters already. Leave out --chapters.`);
  }

  excerpt(name: string): ReturnType<PlainBook['excerpt']> {
    const [book, chapters] = this.find(name);
    return book.excerpt(chapters);
  }

  async shelf(names: readonly string[]): Promise<ResearchBook[]> {
    const books = [];
    for (const name of names) books.push(researchBook(name, await this.excerpt(name)));
    return books;
  }

  private async read(path: string, builtIn: boolean): Promise<string> {
    const file = builtIn ? undefined : await this.open(path);
    const options = { ...this.reading, boilerplate: this.reading.boilerplate ?? 'skip' };
    const book = await (file ? openFile(file.input, file.prepared, options) : openEnglish());
    // Two folders may each hold a "chapter-1.txt".
    const name = [bookNameOfFile(file?.name ?? path), path, `./${path}`].find((each) => !this.books.has(each))!;
    this.names.set(path, name);
    this.books.set(name, book);
    return name;
  }
}

/** The names of the books that a question's `against` stands for. */
async function againstOf({ options }: Request, own: string, library: FileLibrary): Promise<string[] | undefined> {
  if (options.new) return earlierChapters(own);
  const given = options.against as readonly string[] | undefined;
  return given && library.add(given.flatMap((each) => (existsSync(each) ? each : each.split(','))));
}

/** Reads a question's files, and lets `use` ask about them. The answers are made by the code that the server runs. */
export async function withLocalBooks(
  request: Request,
  use: (books: number, asker: Asker) => Promise<void>,
): Promise<void> {
  const { kind, books, options, output } = request;
  if (kind === 'keywords' && !options.against && !options.againstRest) {
    throw new CommandError('Say what to compare with: --against FILE…, --against english or --against-rest.');
  }
  const reading = orFail(await checkReadingOptions(request.reading));
  await withFiles(reading, async (open) => {
    const library = new FileLibrary(open, reading);
    const files = await library.add(books.length > 0 ? books : [STANDARD_INPUT]);
    if (files.length === 1 && output !== 'json') printNotices(library.find(files[0]!)[0].version.notices);
    const wholes = files.length > 1 && !ROUTES[kind][1] ? [await library.join(files)] : files;
    const own = wholes.map((name) => excerptName(name, options.chapters as string | undefined));
    const against = await againstOf(request, own[0]!, library);
    const rests = options.againstRest ? own.flatMap((name) => restOfBook(name) ?? []) : [];
    if (options.againstRest && rests.length === 0) {
      throw new CommandError('A whole book has no rest to be compared with. Choose some --chapters.');
    }
    const stoplist = await library.add(typeof options.stoplist === 'string' ? [options.stoplist] : []);
    let material: Material<ResearchBook> | undefined;

    await use(own.length, async (route, given) => {
      if (route === bookRoutes.words) {
        return wordListAnswer(await library.excerpt(own[0]!), parseOptions(bookRoutes.words.query, given), tools);
      }
      if (route === bookRoutes.chapters) {
        const [book, chapters] = library.find(own[0]!);
        return chaptersAnswer(book, parseOptions(bookRoutes.chapters.query, { ...given, chapters }), tools);
      }
      const format = route === wordRoutes.sheetData ? 'json' : given.format;
      const asked = { ...given, kind, format, against: against?.slice(0, 1), stoplist: stoplist[0] };
      // More files can be compared with than a request may name.
      const question = { ...parseOptions(questionSchema, asked), ...(against && { against }) } as ResearchQuestion;
      material ??= {
        corpus: await library.shelf(own),
        against: await library.shelf([...(against ?? []), ...rests]),
        stoplist: (await library.shelf(stoplist))[0],
      };
      return isWordQuestion(question) ? answerWords(question, material) : answerQuestion(question, material);
    });
  });
}
