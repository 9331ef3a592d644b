import type { AnswerOf, cipherRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { Button, formatNumber } from '../ui';

type Candidate = AnswerOf<typeof cipherRoutes.crack>['candidates'][number];

const FEW = 5;

interface Props {
  readonly candidates: readonly Candidate[];
  readonly chosen: number;
  readonly onChoose: (key: number) => void;
}

function formatChance(chance: number): string {
  if (chance > 0.99) return '> 99%';
  return chance < 0.01 ? '< 1%' : `${formatNumber(100 * chance)}%`;
}

/** What each key makes of the message, the likeliest first. */
export function Candidates({ candidates, chosen, onChoose }: Props): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <fieldset className="field candidates">
      <legend>The likeliest keys</legend>
      {candidates.slice(0, all ? undefined : FEW).map(({ key, result, confidence }) => (
        <label key={key}>
          <input type="radio" name="key" checked={key === chosen} onChange={() => onChoose(key)} />
          <span>Key {key}</span>
          <span className="reading">{result.slice(0, 160)}</span>
          <span className="hint">{formatChance(confidence)}</span>
        </label>
      ))}
      <Button look="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
        {all ? 'Show fewer' : `Show all ${candidates.length}`}
      </Button>
    </fieldset>
  );
}
