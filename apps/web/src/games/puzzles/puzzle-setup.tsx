import { gameRoutes, type LadderOptions, Problem, type ShuffleOptions } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useQuery } from '../../api/use-query';
import { useDebounced } from '../../browser/use-debounced';
import { Choice, Field, Notice, Switch } from '../../ui';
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

/** Says so if no ladder joins the two words that were chosen. */
async function deadEnd({ books, words, options: { from, to } }: Plan, signal?: AbortSignal): Promise<string | null> {
  const { path } = await api().call(gameRoutes.ladder, { query: { from, to, books: [...books], words }, signal });
  return path ? null : `No ladder leads from “${from}” to “${to}”. Choose another word, or let more words count.`;
}

export function LadderFields(props: FieldsProps): ReactNode {
  const { options, books, words, change } = props;
  const isChosen = options.pair === 'own' && options.from.trim() !== '' && options.to.trim() !== '';
  const question = isChosen ? JSON.stringify(['ladder', options.from, options.to, books, words]) : undefined;
  // A word that is half typed is refused, which is no news. Starting the game reports any refusal.
  const check = useQuery(useDebounced(question) === question ? question : undefined, (signal) =>
    deadEnd(props, signal),
  );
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
      {check.data && !check.loading && <Notice>{check.data}</Notice>}
      <p className="hint">Climb alone, or add players for a race. The computer can finish a ladder at any time.</p>
      <More {...props} />
    </>
  );
}

export function shuffleOptions({ options: { target, turns, minLength, maxLength } }: Plan): Partial<ShuffleOptions> {
  const forgiving = { anagrams: 'everyday', accents: 'ignore', slips: 'warn' } as const;
  return { ...forgiving, target, turns, minLength: numberIn(minLength), maxLength: numberIn(maxLength) };
}

export async function ladderOptions(plan: Plan): Promise<LadderOptions> {
  const { pair, from, to, length, steps } = plan.options;
  // In a race a free undo would let a player try every word in turn.
  const undo = plan.seats.length > 1 ? 'costs' : 'free';
  if (pair === 'puzzle') return { undo, length: numberIn(length), steps: numberIn(steps) };
  const warning = await deadEnd(plan);
  if (warning) throw new Problem('no-puzzle', warning);
  return { undo, from, to };
}
