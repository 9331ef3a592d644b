import { type AnswerOf, researchRoutes } from '@wordmill/contracts';
import type { MouseEvent, ReactNode } from 'react';
import { api } from '../api/client';
import { type Action, useAction } from '../api/use-action';
import type { Question } from '../api/use-query';
import { passageHref } from '../books/links';
import { navigate } from '../browser/router';
import type { CitedFigure } from '../charts/chart';
import { drawSeries } from '../charts/figures';
import { Button, ErrorNotice, formatNumber, plural } from '../ui';

const { corpusConcordance } = researchRoutes;
export type Dispersion = AnswerOf<typeof researchRoutes.corpusDispersion>;

/** A hundred, so that a part is one per cent of the text. */
export const PARTS = 100;
/** A book that takes less of the width than this has no room for its name. */
const LEAST_NAMED_SHARE = 0.08;

/** The options of the search that a plot shows, but for its terms. */
type Search = Omit<Question<typeof corpusConcordance>, 'q'>;

interface Props {
  readonly dispersion: Dispersion;
  readonly search: Search;
  /** Makes each term a link. A click on a bar then opens the book. */
  readonly hrefOfTerm?: (term: string) => string;
  /** Makes each strip a slider instead, and adds each term's rate and evenness. */
  readonly onPick?: (term: string, part: number) => void;
  /** The part that is marked. */
  readonly place?: Readonly<{ term: string; part: number }>;
}

/** How many hits of a term come before a part. */
export function hitsBefore({ parts }: Dispersion, term: number, part: number): number {
  return parts.slice(0, part).reduce((sum, { counts }) => sum + counts[term]!, 0);
}

/** The same hits as a picture to save. */
export function dispersionFigure({ parts, terms, provenance }: Dispersion): CitedFigure {
  const places = parts.map((_, part) => (100 * part) / parts.length);
  const plotted = {
    labels: places.map((percent) => (percent % 10 === 0 ? `${percent}%` : '')),
    series: terms.map(({ q }, term) => ({ name: q, values: parts.map(({ counts }) => counts[term]!) })),
  };
  return {
    title: `Hits of “${terms.map(({ q }) => q).join('”, “')}”, from start to end`,
    draw: (width) => drawSeries(plotted, width, 320, terms.length > 1 ? places : undefined),
    provenance,
  };
}

/** Opens the reader at the first hit of the bar that is nearest to a part. */
function useOpening(dispersion: Dispersion, search: Search): Action<[term: number, part: number]> {
  return useAction(async (term, part) => {
    const bars = dispersion.parts.flatMap(({ counts }, at) => (counts[term] ? [at] : []));
    const [nearest] = bars.sort((a, b) => Math.abs(a - part) - Math.abs(b - part));
    if (nearest === undefined) return;
    const query = {
      ...search,
      q: dispersion.terms[term]!.q,
      cursor: String(hitsBefore(dispersion, term, nearest)),
      limit: 1,
    };
    const [line] = (await api().call(corpusConcordance, { query })).lines;
    if (line) navigate(passageHref(line.book, line.position, line.length));
  });
}

function partUnder({ clientX, currentTarget }: MouseEvent, parts: number): number {
  const { left, width } = currentTarget.getBoundingClientRect();
  return Math.floor((parts * (clientX - left)) / width);
}

function Strip({ counts, from }: { readonly counts: readonly number[]; readonly from?: number }): ReactNode {
  const most = Math.max(1, ...counts);
  return (
    <svg viewBox={`0 0 ${counts.length} 1`} preserveAspectRatio="none" aria-hidden="true">
      {from !== undefined && <rect className="marker" x={from - 0.1} width={1} height={1} />}
      {counts.map((count, part) => {
        const height = Math.max(0.06, count / most);
        return count > 0 && <rect key={part} x={part} y={1 - height} width={0.8} height={height} />;
      })}
    </svg>
  );
}

/** One term's bars, each of which opens the book. */
export function OpeningStrip({
  dispersion,
  term,
  search,
}: Pick<Props, 'dispersion' | 'search'> & { readonly term: number }): ReactNode {
  const { parts } = dispersion;
  const open = useOpening(dispersion, search);
  return (
    <>
      <div
        className="strip"
        title="Open the book here"
        onClick={(event) => open.run(term, partUnder(event, parts.length))}
      >
        <Strip counts={parts.map(({ counts }) => counts[term]!)} />
      </div>
      <ErrorNotice error={open.error} />
    </>
  );
}

function Axis({ parts }: Pick<Dispersion, 'parts'>): ReactNode {
  const shares = new Map<string, number>();
  for (const { book } of parts) shares.set(book, (shares.get(book) ?? 0) + 1 / parts.length);
  if (shares.size <= 1) {
    return (
      <div className="axis" aria-hidden="true">
        <span>Start</span>
        <span>Middle</span>
        <span>End</span>
      </div>
    );
  }
  return (
    <div className="axis by-book" aria-hidden="true">
      {[...shares].map(([book, share]) => (
        <span key={book} title={book} style={{ width: `${100 * share}%` }}>
          {share >= LEAST_NAMED_SHARE && book}
        </span>
      ))}
    </div>
  );
}

/** Where each term occurs, from the first page to the last.  */
export function DispersionPlot({ dispersion, search, place, onPick, hrefOfTerm }: Props): ReactNode {
  const { parts, terms } = dispersion;
  const open = useOpening(dispersion, search);
  return (
    <div className="plot">
      {terms.map(({ q, total, perMillion, deviation }, term) => {
        const counts = parts.map((part) => part.counts[term]!);
        const from = place?.term === q ? place.part : undefined;
        return (
          <div key={q} className="plot-term" data-ink={term % 4}>
            <p className="row between">
              {hrefOfTerm ? (
                <a href={hrefOfTerm(q)} dir="auto" aria-label={`Search for “${q}”`}>
                  {q}
                </a>
              ) : (
                <bdi>{q}</bdi>
              )}
              {from !== undefined && (
                <Button look="quiet" busy={open.busy} onClick={() => open.run(term, from)}>
                  Open the book here
                </Button>
              )}
              <span className="hint">
                {plural(total, 'hit')}
                {onPick &&
                  deviation !== null &&
                  ` · ${formatNumber(perMillion, 1)} per million · DP ${formatNumber(deviation, 2)}`}
              </span>
            </p>
            {hrefOfTerm && <OpeningStrip dispersion={dispersion} term={term} search={search} />}
            {onPick && (
              <div className="strip" onDoubleClick={(event) => open.run(term, partUnder(event, parts.length))}>
                <Strip counts={counts} from={from} />
                <input
                  type="range"
                  max={parts.length - 1}
                  value={from ?? 0}
                  disabled={total === 0}
                  aria-label={`Read “${q}” from a place in the text`}
                  aria-valuetext={`Part ${(from ?? 0) + 1} of ${parts.length}: ${plural(counts[from ?? 0] ?? 0, 'hit')}`}
                  onChange={({ target }) => onPick(q, target.valueAsNumber)}
                />
              </div>
            )}
          </div>
        );
      })}
      <Axis parts={parts} />
      <ErrorNotice error={open.error} />
    </div>
  );
}
