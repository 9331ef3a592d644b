import { encode } from '@wordmill/cipher';
import type { ReactNode } from 'react';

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
