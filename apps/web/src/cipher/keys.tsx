import { encode, LETTERS } from '@wordmill/cipher';
import type { AnswerOf, cipherRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { Button, formatNumber, Icon } from '../ui';

/** Any number as a key. */
export const wrapped = (key: number): number => ((Math.trunc(key) % LETTERS) + LETTERS) % LETTERS || 0;

export function KeySlider({
  value,
  onChange,
}: {
  readonly value: number;
  readonly onChange: (key: number) => void;
}): ReactNode {
  return (
    <div className="key-slider">
      <p aria-hidden="true">
        Key <strong>{value}</strong>
      </p>
      <Button aria-label="One less" onClick={() => onChange(wrapped(value - 1))}>
        <Icon name="minus" />
      </Button>
      <input
        type="range"
        aria-label="Key"
        max={LETTERS - 1}
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <Button aria-label="One more" onClick={() => onChange(wrapped(value + 1))}>
        <Icon name="plus" />
      </Button>
    </div>
  );
}

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Each plain letter above the one that stands for it. Those that the plain message uses are lit. */
export function AlphabetStrip({ step, plain }: { readonly step: number; readonly plain: string }): ReactNode {
  const label = `With key ${step}, a is written as ${encode('a', step)}, b as ${encode('b', step)}, and so on.`;
  return (
    <div className="alphabet" role="img" aria-label={label}>
      {Array.from(ALPHABET).map((letter) => (
        <div key={letter} data-used={plain.includes(letter)}>
          <span>{letter}</span>
          <span>{encode(letter, step)}</span>
        </div>
      ))}
    </div>
  );
}

type Candidate = AnswerOf<typeof cipherRoutes.crack>['candidates'][number];

const FEW = 5;

interface CandidatesProps {
  readonly candidates: readonly Candidate[];
  readonly chosen: number;
  readonly onChoose: (key: number) => void;
}

function formatChance(chance: number): string {
  if (chance > 0.99) return '> 99%';
  return chance < 0.01 ? '< 1%' : `${formatNumber(100 * chance)}%`;
}

/** What each key makes of the message, the likeliest first. */
export function Candidates({ candidates, chosen, onChoose }: CandidatesProps): ReactNode {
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
