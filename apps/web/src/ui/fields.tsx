import { cloneElement, type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { changeQuery, useAddress } from '../browser/router';

interface FieldProps {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  /** One `input`, `select` or `textarea`. */
  readonly children: ReactElement<{ id?: string; 'aria-describedby'?: string }>;
}

/** A control with its label and hint. */
export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  /** Leaves the label to screen readers. */
  readonly hideLabel?: boolean;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few options, side by side. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { label, hideLabel = false, options, value, onChange } = props;
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={hideLabel ? 'unseen' : undefined}>{label}</legend>
      <div className="choice">
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ReactNode;
}

export function Switch({ checked, onChange, children }: SwitchProps): ReactNode {
  return (
    <label className="switch">
      <input type="checkbox" role="switch" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}

interface QuerySwitchProps {
  readonly name: string;
  readonly on: string;
  /** Makes it a switch that is on until the address says this. */
  readonly off?: string;
  readonly children: ReactNode;
}

/** A switch that lives in the address, as `name=on`. */
export function QuerySwitch({ name, on, off, children }: QuerySwitchProps): ReactNode {
  const value = useAddress().query[name];
  const checked = off === undefined ? value === on : value !== off;
  return (
    <Switch checked={checked} onChange={(next) => changeQuery({ [name]: next ? on : off })}>
      {children}
    </Switch>
  );
}

/** A form that is handled here, and never sent by the browser. */
export function Form({
  onSubmit,
  ...rest
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { readonly onSubmit: () => void }): ReactNode {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    />
  );
}
