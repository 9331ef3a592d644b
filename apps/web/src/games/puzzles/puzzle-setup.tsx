import type { LadderOptions, ShuffleOptions } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { Choice, Field, Switch } from '../../ui';
import { bind, type FieldsProps, More, numberIn, VERBATIM } from '../setup/option-fields';
import type { Plan } from '../setup/plan';

export function ShuffleFields(props: FieldsProps): ReactNode {
  const { options, change } = props;
  return (
    <>
      <Choice
        label="Points to win"
        options={[10, 20, 40, 60].map((points) => [points, String(points)])}
        value={options.target}
        onChange={(target) => change({ target })}
      />
      <Switch checked={options.turns === 'keep'} onChange={(keep) => change({ turns: keep ? 'keep' : 'alternate' })}>
        Whoever scores keeps the turn
      </Switch>
      <div className="setup-pair">
        <Field label="Fewest letters">
          <input type="number" min={2} max={options.maxLength || 20} placeholder="4" {...bind(props, 'minLength')} />
        </Field>
        <Field label="Most letters">
          <input type="number" min={2} max={20} placeholder="8" {...bind(props, 'maxLength')} />
        </Field>
      </div>
      <More {...props} />
    </>
  );
}

export function LadderFields(props: FieldsProps): ReactNode {
  const { options, change } = props;
  return (
    <>
      <Choice
        label="The two words"
        options={[
          ['puzzle', 'Surprise me'],
          ['own', 'I will choose'],
        ]}
        value={options.pair}
        onChange={(pair) => change({ pair })}
      />
      {options.pair === 'own' ? (
        <div className="setup-pair">
          <Field label="From">
            <input required placeholder="cold" {...VERBATIM} {...bind(props, 'from')} />
          </Field>
          <Field label="To">
            <input required placeholder="warm" {...VERBATIM} {...bind(props, 'to')} />
          </Field>
        </div>
      ) : (
        <div className="setup-pair">
          <Field label="Letters">
            <input type="number" min={2} max={12} placeholder="4" {...bind(props, 'length')} />
          </Field>
          <Field label="Steps">
            <input type="number" min={1} max={30} placeholder="4" {...bind(props, 'steps')} />
          </Field>
        </div>
      )}
      <p className="hint">Climb alone, or add players for a race. The computer can finish a ladder at any time.</p>
      <More {...props} />
    </>
  );
}

export function shuffleOptions({ options: { target, turns, minLength, maxLength } }: Plan): Partial<ShuffleOptions> {
  return { target, turns, minLength: numberIn(minLength), maxLength: numberIn(maxLength) };
}

export function ladderOptions({ options: { pair, from, to, length, steps } }: Plan): Partial<LadderOptions> {
  return pair === 'own' ? { from, to } : { length: numberIn(length), steps: numberIn(steps) };
}
