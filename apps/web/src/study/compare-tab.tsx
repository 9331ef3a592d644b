import { type AnswerOf, ENGLISH, MAX_BOOKS_PER_REQUEST, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { type Pages, type Question, useAnswer, usePages } from '../api/use-query';
import { BookPicker } from '../books/book-picker';
import { Findings } from '../books/findings';
import { listOf, optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Conditions } from '../corpus/choice';
import { Choice, Empty, ErrorNotice, Loaded, MoreButton, plural } from '../ui';
import { BarChart, barFigure, type Bars } from './bar-chart';
import { MeasureTable } from './measures';
import { ExportButtons, Section } from './parts';
import { conditionsOf, searchHref, type Subject, subjectOf, type TabProps } from './subject';
import { useWordFilters, WordFilters } from './word-filters';

const route = researchRoutes.corpusKeywords;
type Answer = AnswerOf<typeof route>;

const ROWS_SHOWN = 20;
const REST = ['rest', 'The rest of the book'] as const;
const BOOKS = ['books', 'Other books'] as const;
const GROUP = ['group', 'Another group'] as const;
const EVERYDAY = ['english', 'Everyday English'] as const;
const RANGES = [
  [0.5, 'Half of them'],
  [0.25, 'A quarter'],
  [0, 'Any'],
] as const;

interface KeywordsProps {
  readonly side: 'here' | 'there';
  readonly subject: Subject;
  readonly question: Question<typeof route>;
  readonly table: Pages<Answer>;
  /** The books in which its words are searched for. */
  readonly source: Subject;
}

/** The words that one side of a comparison uses more, the surest first. */
function Keywords({ side, subject, question, table, source }: KeywordsProps): ReactNode {
  const title = `Used more ${side}`;
  const bars: Bars<Answer['keywords'][number]> = {
    rows: table.data?.flatMap(({ keywords }) => keywords) ?? [],
    textOf: (row) => row.word,
    columns: [
      { label: 'Keyness', figure: (row) => row.logLikelihood, decimals: 1 },
      { label: 'Here', figure: (row) => row.count },
      { label: 'There', figure: (row) => row.againstCount },
      { label: 'Log ratio', figure: (row) => row.logRatio, decimals: 1, wideOnly: true },
    ],
  };
  const chart = barFigure(`Keywords: ${title.toLowerCase()}`, bars, table);
  const exports = <ExportButtons {...{ subject, route, question, chart }} name={`keywords ${side}`} />;
  const hrefOf = (word: string): string => searchHref(source, word, { match: question.group });
  return (
    <Section title={title} aside={exports}>
      <Loaded query={table} waiting="Comparing…">
        {() =>
          bars.rows.length === 0 ? (
            <Empty title="No word stands out." />
          ) : (
            <>
              <BarChart {...bars} heading="Word" hrefOf={hrefOf} ink={side === 'there' ? 1 : 0} />
              <MoreButton more={table.more} />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

function SideBySide({ books }: { readonly books: string[] }): ReactNode {
  const measures = useAnswer(researchRoutes.corpusMeasures, { query: { books } });
  return (
    <Section title="Side by side">
      <Loaded query={measures} waiting="Reading the texts…">
        {(data) => <MeasureTable books={data.books} />}
      </Loaded>
    </Section>
  );
}

function Comparison({ subject, question }: Pick<KeywordsProps, 'subject' | 'question'>): ReactNode {
  const [here, there] = [
    { ...question, direction: 'more' },
    { ...question, direction: 'less' },
  ] as const;
  const more = usePages(route, { query: { ...here, limit: ROWS_SHOWN } });
  const less = usePages(route, { query: { ...there, limit: ROWS_SHOWN } });
  const { against, againstWhere, againstRest } = question;
  const isChosen = Boolean(against ?? againstWhere ?? againstRest);

  if (more.error?.code === 'nothing-to-compare' && !isChosen) {
    return (
      <Empty title={`The library has no other book in this language.`}>
        {subject.book ? (
          <p>
            <a href="#/">Add one</a>, and see which words set this one apart.
          </p>
        ) : (
          <p>Narrow the books above to one group, and it is compared with the rest.</p>
        )}
      </Empty>
    );
  }
  if (more.error?.code === 'nothing-to-compare') return <Empty title="The other side has no words to compare with." />;
  if (more.error)
    return <ErrorNotice error={more.error} retry={() => [more, less].forEach(({ reload }) => reload())} />;

  const { books = [], against: cited = [] } = more.data?.[0].provenance ?? {};
  const others = cited.map(({ name }) => name).filter((name) => name !== ENGLISH);
  const all = [...books.map(({ name }) => name), ...others];
  const canName = others.length > 0 && all.length <= MAX_BOOKS_PER_REQUEST;
  const otherSide = canName && !againstWhere ? subjectOf(others) : subjectOf(undefined, againstWhere);
  return (
    <>
      {!isChosen && others.length > 0 && (
        <p className="hint">
          Until you choose: every other book in the same language ({plural(others.length, 'book')}).
        </p>
      )}
      <Findings of={more.data?.[0]} />
      <div className="columns even">
        <Keywords side="here" subject={subject} question={here} table={more} source={subject} />
        <Keywords
          side="there"
          subject={subject}
          question={there}
          table={less}
          source={others.length > 0 ? otherSide : subject}
        />
      </div>
      <p className="hint">
        Keyness is the log-likelihood: above 15.13, p &lt; 0.0001. Each 1 of log ratio is a doubling of the rate.
      </p>
      {canName && subject.selection.books && <SideBySide books={all} />}
    </>
  );
}

export function CompareTab({ subject, query }: TabProps): ReactNode {
  const { book, chapters, selection } = subject;
  const chosen = listOf(query['against']);
  const ofBook = chapters ? ([REST, BOOKS, EVERYDAY] as const) : ([BOOKS, EVERYDAY] as const);
  const sides = book
    ? ofBook
    : selection.books
      ? ([BOOKS, GROUP, EVERYDAY] as const)
      : ([GROUP, BOOKS, EVERYDAY] as const);
  const side = optionOf<string>(sides, query['with'] ?? (chosen.length > 0 ? 'books' : undefined));
  // Between groups, the names in any one book would crowd out what the books have in common.
  const names = book ? 'keep' : 'skip';
  const minRange = book ? undefined : optionOf(RANGES, query['range']);
  const against = side === 'english' ? [ENGLISH] : side === 'books' && chosen.length > 0 ? chosen : undefined;
  const againstWhere = side === 'group' ? conditionsOf(query['againstWhere']) : undefined;
  const againstRest = side === 'rest' || undefined;
  const question = { ...selection, ...useWordFilters(query, names), against, againstWhere, againstRest, minRange };

  return (
    <>
      <div className="stack">
        <Choice<string>
          label="Compare with"
          options={sides}
          value={side}
          onChange={(next) => changeQuery({ with: next })}
        />
        {side === 'books' && (
          <BookPicker
            chapters
            value={chosen}
            except={[...(selection.books ?? []), ENGLISH]}
            onChange={(next) => changeQuery({ against: next, with: 'books' })}
          />
        )}
        {side === 'group' && <Conditions label="The other group" name="againstWhere" />}
        {minRange !== undefined && (
          <Choice
            label="How many of a side’s books must have the word"
            options={RANGES}
            value={minRange}
            onChange={(range) => changeQuery({ range })}
          />
        )}
        <WordFilters subject={subject} names={names} />
      </div>
      <Comparison subject={subject} question={question} />
    </>
  );
}
