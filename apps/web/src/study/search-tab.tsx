import { researchRoutes } from '@wordmill/contracts';
import { type ReactNode, useEffect, useRef } from 'react';
import { api } from '../api/client';
import { type Question, useQuery } from '../api/use-query';
import { Findings } from '../books/findings';
import { hrefOf, optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { useDraft } from '../browser/use-draft';
import { Empty, Loaded } from '../ui';
import { Collocates } from './collocates';
import { Concordance } from './concordance';
import { type Dispersion, dispersionFigure, DispersionPlot, hitsBefore, PARTS } from './dispersion-plot';
import { ExportButtons, Section } from './parts';
import { matchingOf, MatchingSwitches, SearchBox, termsOf } from './search-form';
import type { TabProps } from './subject';

const route = researchRoutes.corpusDispersion;
const VIEWS = [
  ['lines', 'In context'],
  ['nearby', 'Words nearby'],
] as const;
const SYNTAX = [
  ['white whale', 'a word or a phrase, in any case'],
  ['whal*', 'whale, whales, whaling…'],
  ['wom?n', 'woman and women'],
  ['the * sea', 'any one word between'],
  ['ship|boat', 'either, counted together'],
  ['ship, boat', 'each, plotted apart'],
] as const;

function Syntax(): ReactNode {
  return (
    <dl className="syntax">
      {SYNTAX.map(([example, meaning]) => (
        <div key={example}>
          <dt>
            <code>{example}</code>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Results({ subject, query, dispersion }: TabProps & { readonly dispersion: Dispersion }): ReactNode {
  // The marker follows the pointer at once, and the lines follow when it rests.
  const [at, setAt] = useDraft('at');
  const terms = dispersion.terms.map(({ q }) => q);
  const picked = terms.indexOf(query['term'] ?? '');
  const q = terms[picked] ?? terms.join('|');
  const view = optionOf(VIEWS, query['view']);
  const search = { ...subject.selection, ...matchingOf(query) };
  const question = { ...search, q: terms, parts: PARTS };
  const chart = dispersionFigure(dispersion);

  function pick(term: string, part: number): void {
    if (term !== query['term'] || view !== 'lines') changeQuery({ term, at: part, view: undefined });
    setAt(String(part));
  }

  return (
    <div className="page">
      <Section title="Where it occurs" aside={<ExportButtons {...{ subject, route, question, chart }} />}>
        <DispersionPlot
          dispersion={dispersion}
          search={search}
          place={picked < 0 ? undefined : { term: q, part: Number(at) || 0 }}
          onPick={pick}
        />
        <p className="hint wide-only">
          Pick a place in the plot to list the hits from there on, or to open the book at it. Each plot has its own
          scale. DP is 0 for an even spread, and near 1 for one burst.
        </p>
      </Section>
      <section className="stack study-section">
        <nav className="tabs hit-views" aria-label="Views of the hits">
          {VIEWS.map(([id, label]) => (
            <a
              key={id}
              href={hrefOf([...subject.path, 'search'], { ...query, view: id })}
              aria-current={id === view ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        {view === 'nearby' ? (
          <Collocates subject={subject} query={query} q={q} />
        ) : (
          <Concordance
            subject={subject}
            query={query}
            q={q}
            skip={picked < 0 ? undefined : hitsBefore(dispersion, picked, Number(query['at']) || 0)}
          />
        )}
      </section>
    </div>
  );
}

const hasHits = ({ terms }: Dispersion): boolean => terms.some(({ total }) => total > 0);

/** Where the terms occur. A last word that is nowhere may not be typed to its end, so it is then taken as a beginning. */
async function findTerms(question: Question<typeof route>, q: string[], signal: AbortSignal): Promise<Dispersion> {
  const find = (terms: string[]): Promise<Dispersion> =>
    api().call(route, { query: { ...question, q: terms, parts: PARTS }, signal });
  const whole = await find(q);
  if (hasHits(whole) || !/\p{L}{2}$/u.test(q.at(-1)!)) return whole;
  const begun = await find(q.with(-1, `${q.at(-1)!}*`));
  return hasHits(begun) ? begun : whole;
}

export function SearchTab({ subject, query }: TabProps): ReactNode {
  const { q = '' } = query;
  const terms = termsOf(q);
  const search = { ...subject.selection, ...matchingOf(query) };
  const dispersion = useQuery(terms.length > 0 ? JSON.stringify(['search', search, terms]) : undefined, (signal) =>
    findTerms(search, terms, signal),
  );
  const top = useRef<HTMLDivElement>(null);
  // The hits would otherwise come in below the fold, or behind a phone's keyboard.
  useEffect(() => {
    if (q !== '') top.current!.scrollIntoView();
  }, [q]);
  const found = dispersion.data?.terms.at(-1)?.q;
  return (
    <div ref={top} className="page search-tab">
      <div>
        <SearchBox label="Search the text" autoFocus={q === ''} q={q} resets={{ term: undefined, at: undefined }} />
        <MatchingSwitches />
      </div>
      {terms.length === 0 && (
        <Empty title="See where a word occurs, and in what company.">
          <Syntax />
        </Empty>
      )}
      <Loaded query={dispersion} waiting="Searching…">
        {(data) => (
          <>
            <Findings of={data} />
            {found === `${terms.at(-1)!}*` && (
              <p className="hint">“{terms.at(-1)}” itself is not in the text. These hits begin with it.</p>
            )}
            {hasHits(data) ? (
              <Results subject={subject} query={query} dispersion={data} />
            ) : (
              <Empty title={`Nothing matches “${data.terms.map((term) => term.q).join(', ')}”.`}>
                <Syntax />
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
