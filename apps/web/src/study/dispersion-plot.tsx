import type { AnswerOf, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { formatNumber, plural } from '../ui';

export type Dispersion = AnswerOf<typeof researchRoutes.corpusDispersion>;

/** A hundred, so that a part is one per cent of the text. */
export const PARTS = 100;
/** A book that takes less of the width than this has no room for its name. */
const LEAST_NAMED_SHARE = 0.08;

interface Props {
  readonly dispersion: Dispersion;
  /** Makes each strip a link. */
  readonly hrefOfTerm?: (term: string) => string;
  /** Makes each strip a slider instead, and adds each term's rate and evenness. */
  readonly onPick?: (term: string, part: number) => void;
  /** The part that is marked. */
  readonly place?: Readonly<{ term: string; part: number }>;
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
export function DispersionPlot({ dispersion: { parts, terms }, place, onPick, hrefOfTerm }: Props): ReactNode {
  return (
    <div className="plot">
      {terms.map(({ q, total, perMillion, deviation }, term) => {
        const counts = parts.map((part) => part.counts[term]!);
        const from = place?.term === q ? place.part : undefined;
        return (
          <div key={q} className="plot-term" data-ink={term % 4}>
            <p className="row between">
              <bdi>{q}</bdi>
              <span className="hint">
                {plural(total, 'hit')}
                {onPick &&
                  deviation !== null &&
                  ` · ${formatNumber(perMillion, 1)} per million · DP ${formatNumber(deviation, 2)}`}
              </span>
            </p>
            {hrefOfTerm && (
              <a className="strip" href={hrefOfTerm(q)} aria-label={`Search for “${q}”`}>
                <Strip counts={counts} />
              </a>
            )}
            {onPick && (
              <div className="strip">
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
    </div>
  );
}
