import { type AnswerOf, RESEARCH_LIMITS, researchRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { type Question, useAnswer, usePages } from '../api/use-query';
import { placeText } from '../books/facts';
import { passageHref } from '../books/links';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Button, Choice, Empty, formatNumber, Loaded, MoreButton, plural } from '../ui';
import { ExportButtons } from './parts';
import { matchingOf } from './search-form';
import type { TabProps } from './subject';

const route = researchRoutes.corpusConcordance;
type Line = AnswerOf<typeof route>['lines'][number];

const LINES_SHOWN = 50;
const CONTEXT = 80;
const SORTS = [
  ['position', 'In order'],
  ['left', 'By left'],
  ['match', 'By hit'],
  ['right', 'By right'],
] as const;

interface LineProps {
  readonly line: Line;
  readonly question: Question<typeof route>;
  /** Its place among all the hits. */
  readonly index: number;
  readonly namesBook: boolean;
}

function Passage({ line, question, index }: Omit<LineProps, 'namesBook'>): ReactNode {
  const wide = useAnswer(route, {
    query: { ...question, context: RESEARCH_LIMITS.context, cursor: String(index), limit: 1 },
  });
  return (
    <Loaded query={wide}>
      {({ lines: [{ left, match, right } = line] }) => (
        <figure className="passage">
          <blockquote dir="auto">
            {left}
            <mark>{match}</mark>
            {right}
          </blockquote>
          <figcaption className="hint">
            <bdi>{line.book}</bdi>,{' '}
            {[placeText(line), `sentence ${formatNumber(line.sentence)}`].filter(Boolean).join(', ')}, token{' '}
            {formatNumber(line.position)}.{' '}
            <a href={passageHref(line.book, line.position, line.length)}>Read on in the book</a>
          </figcaption>
        </figure>
      )}
    </Loaded>
  );
}

function HitLine({ namesBook, ...props }: LineProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { left, match, right, book, percent, position, length } = props.line;
  const place = placeText(props.line, 'ch.') || `${Math.floor(percent)}%`;
  return (
    <li>
      <button type="button" className="hit" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className="hit-text" dir="auto">
          <span className="hit-left">
            <span>{left}</span>
          </span>
          <span className="hit-right">
            <mark>{match}</mark>
            {right}
          </span>
        </span>
      </button>
      <a className="hit-place" href={passageHref(book, position, length)} title="Open the book here">
        {namesBook && <bdi>{book}</bdi>} <span>{place}</span>
      </a>
      {open && <Passage {...props} />}
    </li>
  );
}

interface Props extends TabProps {
  readonly q: string;
  /** How many hits come before the place that was picked in the plot, if one was. */
  readonly skip: number | undefined;
}

/** Each hit in its context. A line opens into its passage. */
export function Concordance({ subject, query, q, skip }: Props): ReactNode {
  const sort = skip === undefined ? optionOf(SORTS, query['sort']) : 'position';
  const question = { ...subject.selection, ...matchingOf(query), q, sort, context: CONTEXT };
  const table = usePages(route, { query: { ...question, limit: LINES_SHOWN, cursor: skip?.toString() } });
  const everywhere = { term: undefined, at: undefined };
  return (
    <>
      <div className="row between">
        <Choice
          label="Sort"
          hideLabel
          options={SORTS}
          value={sort}
          onChange={(next) => changeQuery({ sort: next, ...everywhere })}
        />
        <div className="row">
          <p className="hint" role="status">
            {table.data && plural(table.data[0].total, 'hit')}
            {skip !== undefined && `, from number ${formatNumber(skip + 1)}`}
          </p>
          {skip !== undefined && (
            <Button look="quiet" onClick={() => changeQuery(everywhere)}>
              Show all
            </Button>
          )}
          <ExportButtons subject={subject} route={route} question={question} />
        </div>
      </div>
      <Loaded query={table} waiting="Searching…">
        {(pages) => (
          <>
            {pages[0].lines.length === 0 && <Empty title="No hit comes after this place." />}
            <ol className="bare hits" data-corpus={!subject.book}>
              {pages
                .flatMap(({ lines }) => lines)
                .map((line, i) => (
                  <HitLine
                    key={`${i} ${line.position} ${line.match}`}
                    line={line}
                    question={question}
                    index={(skip ?? 0) + i}
                    namesBook={!subject.book}
                  />
                ))}
            </ol>
            <MoreButton more={table.more} />
          </>
        )}
      </Loaded>
    </>
  );
}
