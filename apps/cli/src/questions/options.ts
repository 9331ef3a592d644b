import { bookRoutes, researchRoutes, type Route, wordRoutes } from '@wordmill/contracts';
import { type Command, Option } from 'commander';
import { z } from 'zod';
import { CommandError } from '../terminal/exit';
import { addReadingFlags, type ReadingFlags } from '../terminal/reading-flags';
import type { Kind } from './command';

export type QuestionRoute = Route & Readonly<{ query: z.ZodObject }>;

/** Each question's route for one book, and for several if it has one. */
export const ROUTES: Readonly<Record<Kind, readonly [QuestionRoute, QuestionRoute?]>> = {
  words: [bookRoutes.words, researchRoutes.corpusWords],
  concordance: [researchRoutes.concordance, researchRoutes.corpusConcordance],
  collocates: [researchRoutes.collocates, researchRoutes.corpusCollocates],
  phrases: [researchRoutes.phrases, researchRoutes.corpusPhrases],
  keywords: [researchRoutes.keywords, researchRoutes.corpusKeywords],
  chapters: [bookRoutes.chapters],
  names: [wordRoutes.names],
  vocabulary: [wordRoutes.vocabulary],
  sheet: [researchRoutes.sheet],
};

/** A question's options by their names in a query, as they were typed. */
export type Options = Readonly<Record<string, string | boolean | readonly string[] | undefined>>;

export type Output = 'text' | 'json' | 'csv';

/** A question as the command line gave it. */
export type Request = Readonly<{
  kind: Kind;
  books: readonly string[];
  options: Options;
  output: Output;
  reading: ReadingFlags;
}>;

type Flags = ReadingFlags & Readonly<{ json?: boolean; csv?: boolean; server?: string; top?: string }>;

/** Options of a route that the command line says in its own way. */
const NOT_FLAGS = ['books', 'format', 'wait'];
/** Options that ask about a library's catalogue or what it keeps. */
export const SERVER_ONLY = ['prefix', 'corpus', 'where', 'againstWhere', 'listId'];

/** `minCount` is `--min-count`. */
export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** Where a flag means more, or less, than its option does in a query. */
const OWN_FLAGS: Readonly<Record<string, readonly [flags: string, help: string]>> = {
  against: ['--against <books...>', 'the books to compare with; "english" is everyday English'],
  stoplist: ['--stoplist <book>', 'a book or a list, all of whose words are left out'],
  limit: ['-n, --limit <count>', 'how many rows, or "all" (default: 100; for CSV and in a pipe, all)'],
  q: ['--search <query>', 'only phrases that hold a hit of this search'],
};

function optionFor(name: string, schema: z.core.JSONSchema.BaseSchema): Option {
  const own = OWN_FLAGS[name];
  if (own) return new Option(...own);
  const { type, description = '' } = schema;
  const usual = String((schema.default as string | number | string[] | undefined) ?? '');
  const choices = schema.enum?.map(String);
  const items = (schema.items as typeof schema | undefined)?.enum;
  const notes = [
    items && `any of ${items.join(',')}`,
    type !== 'boolean' && usual !== '' && `default: ${usual}`,
    SERVER_ONLY.includes(name) && 'with --server',
  ].filter(Boolean);
  const sentence = description.replace(/^[A-Z](?![A-Z ])|^A(?= [a-z]{4})/, (capital) => capital.toLowerCase());
  const help = `${sentence.replace(/\.$/, '').replaceAll('`', '"')}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
  const value = choices?.join('|') ?? { array: 'list', integer: 'number', number: 'number' }[type as string] ?? 'text';
  const option = new Option(type === 'boolean' ? flagOf(name) : `${flagOf(name)} <${value}>`, help.trim());
  // The route's schema checks the value. These are for a shell's completion.
  if (process.argv[2] === 'complete' && choices) option.choices(choices);
  return type === 'array' ? option.argParser((item, before?: string[]) => [...(before ?? []), item]) : option;
}

/** A route's options, checked and with their defaults. What does not fit is refused under the name of its flag. */
export function parseOptions<Schema extends z.ZodType>(schema: Schema, options: object): z.output<Schema> {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new CommandError(`${path[0] === 'q' ? 'The search' : flagOf(String(path[0]))}: ${message}.`);
}

/** Gives a command its arguments, its routes' options and its action. */
export function defineQuestion(command: Command, kind: Kind): void {
  const [ofBook, ofCorpus] = ROUTES[kind];
  const query = z.object({ ...ofCorpus?.query.shape, ...ofBook.query.shape });
  const { properties = {} } = z.toJSONSchema(query, { io: 'output', unrepresentable: 'any' });
  // A sheet has a --version, which would be taken for the program's.
  command.parent?.enablePositionalOptions('version' in properties);
  const isSearch = kind === 'concordance' || kind === 'collocates';
  if (isSearch) command.argument('<query>', 'a word or phrase; * is any letters, ? is one, and | parts alternatives');
  const several = ofCorpus ? 'books, or folders of them' : 'a book, or its chapters as files or a folder';
  command.argument('[files...]', `${several}; - or nothing reads standard input; with --server, names of books`);

  const names = Object.keys(properties).filter((name) => !NOT_FLAGS.includes(name) && !(isSearch && name === 'q'));
  const flags = names.map((name) => [name, optionFor(name, properties[name] as z.core.JSONSchema.BaseSchema)] as const);
  for (const [, option] of flags) command.addOption(option);
  if (names.includes('limit')) command.addOption(new Option('--top <count>', 'the same as --limit').conflicts('limit'));
  if (kind !== 'sheet') command.addOption(new Option('--csv', 'print CSV').conflicts('json'));
  command
    .option('--json', 'print what the route answers')
    .option('--server <url>', 'ask a running Wordmill; its key, if any, is read from WORDMILL_API_KEY');

  addReadingFlags(command).action(async () => {
    const { json, csv, server, top, encoding, language, boilerplate } = command.opts<Flags>();
    const given: Options = Object.fromEntries(
      flags.map(([name, option]) => [name, command.getOptionValue(option.attributeName())]),
    );
    const request: Request = {
      kind,
      books: command.args.slice(isSearch ? 1 : 0),
      options: { ...given, ...(isSearch && { q: command.args[0] }), ...(top !== undefined && { limit: top }) },
      output: json ? 'json' : csv ? 'csv' : 'text',
      reading: { encoding, language, boilerplate },
    };
    await (await import('./ask')).ask(request, server);
  });
}
