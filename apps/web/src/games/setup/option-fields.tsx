import type { ReactNode } from 'react';
import { Field } from '../../ui';
import type { Options, Plan } from './plan';

/** What the fields of each kind of game are given. */
export interface FieldsProps extends Plan {
  readonly change: (some: Partial<Options>) => void;
}

type TextOption = { [Name in keyof Options]: Options[Name] extends string ? Name : never }[keyof Options];

export const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', autoComplete: 'off', spellCheck: false } as const;

/** Ties an `input`, `select` or `textarea` to an option. */
export function bind(
  { options, change }: FieldsProps,
  name: TextOption,
): { value: string; onChange: (event: { target: { value: string } }) => void } {
  return { value: options[name], onChange: ({ target }) => change({ [name]: target.value }) };
}

/** Folds away what is seldom changed. */
export function More({ children, ...props }: FieldsProps & { readonly children?: ReactNode }): ReactNode {
  return (
    // A field that the browser refuses must be in sight.
    <details onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>More options</summary>
      <div className="stack">
        {children}
        <Field label="Seed" hint="The same seed deals the same game, so a class can share one.">
          <input maxLength={200} {...VERBATIM} {...bind(props, 'seed')} />
        </Field>
      </div>
    </details>
  );
}

export const numberIn = (text: string): number | undefined => (text === '' ? undefined : Number(text));
