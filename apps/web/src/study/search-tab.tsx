import { researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/use-query';
import { hrefOf, optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { useDraft } from '../browser/use-draft';
import { Empty, Loaded } from '../ui';
import { Collocates } from './collocates';
import { Concordance } from './concordance';
import { type Dispersion, DispersionPlot, PARTS } from './dispersion-plot';
import { ExportButtons } from './export-buttons';
import { Section } from './parts';
import { SearchBox } from './search-box';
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

function hitsBefore({ parts }: Dispersion, term: number, part: number): number {
  return parts.slice(0, part).reduce((sum, { counts }) => sum + counts[term]!, 0);
}

function Results({ subject, query, dispersion }: TabProps & { readonly dispersion: Dispersion }): ReactNode {
  // The marker follows the pointer at once, and the lines follow when it rests.
  const [at, setAt] = useDraft('at');
  const terms = dispersion.terms.map(({ q }) => q);
  const picked = terms.indexOf(query['term'] ?? '');
  const q = terms[picked] ?? terms.join('|');
  const view = optionOf(VIEWS, query['view']);
  const question = { ...subject.selection, q: terms, parts: PARTS };

  function pick(term: string, part: number): void {
    if (term !== query['term'] || view !== 'lines') changeQuery({ term, at: part, view: undefined });
    setAt(String(part));
  }

  return (
    <div className="page">
      <Section title="Where it occurs" aside={<ExportButtons subject={subject} route={route} question={question} />}>
        <DispersionPlot
          dispersion={dispersion}
          place={picked < 0 ? undefined : { term: q, part: Number(at) || 0 }}
          onPick={pick}
        />
        <p className="hint">
          Pick a place in the plot to read on from there. Each plot has its own scale. DP is 0 for an even spread, and
          near 1 for one burst.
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

export function SearchTab({ subject, query }: TabProps): ReactNode {
  const { q = '' } = query;
  const terms = [...new Set(q.split(',').map((term) => term.trim()))].filter(Boolean);
  const dispersion = useAnswer(
    route,
    terms.length > 0 ? { query: { ...subject.selection, q: terms, parts: PARTS } } : undefined,
  );
  return (
    <>
      <SearchBox
        label="Search the text"
        autoFocus={q === ''}
        q={q}
        onSearch={(next) => changeQuery({ q: next, term: undefined, at: undefined }, { push: true })}
      />
      {terms.length === 0 && (
        <Empty title="See where a word occurs, and in what company.">
          <Syntax />
        </Empty>
      )}
      <Loaded query={dispersion} waiting="Searching…">
        {(data) =>
          data.terms.some(({ total }) => total > 0) ? (
            <Results subject={subject} query={query} dispersion={data} />
          ) : (
            <Empty title={`Nothing matches “${data.terms.map((term) => term.q).join(', ')}”.`}>
              <p>Only whole words match, and a question mark stands for a letter.</p>
              <Syntax />
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
