import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import type { Action } from '../api/use-action';
import { copyText } from '../browser/clipboard';
import { Icon } from './icon';

interface ButtonProps extends ComponentProps<'button'> {
  readonly look?: 'primary' | 'quiet' | 'danger';
  /** Shows that it is working. Unlike `disabled`, this keeps the keyboard's focus. */
  readonly busy?: boolean;
}

/** A link looks the same with `className="button primary"`. */
export function Button({ look, busy = false, className, ...rest }: ButtonProps): ReactNode {
  const classes = ['button', look, className].filter(Boolean).join(' ');
  return <button type="button" className={classes} aria-busy={busy} {...rest} />;
}

const SAY_COPIED_MS = 2000;

export function CopyButton({
  text,
  children = 'Copy',
}: {
  readonly text: string;
  readonly children?: string;
}): ReactNode {
  const [said, setSaid] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSaid(undefined), SAY_COPIED_MS);
    return () => clearTimeout(timer);
  }, [said]);
  const copy = async (): Promise<void> => setSaid((await copyText(text)) ? 'Copied' : 'Select it and copy');
  return (
    <Button disabled={text === ''} onClick={() => void copy()}>
      <Icon name={said === 'Copied' ? 'check' : 'copy'} />
      <span aria-live="polite">{said ?? children}</span>
    </Button>
  );
}

/** The end of a list that has more pages. */
export function MoreButton({
  more,
  children = 'Show more',
}: Readonly<{ more: Action<[]> | undefined; children?: string }>): ReactNode {
  if (!more) return null;
  return (
    <div className="more">
      {more.error && <p role="alert">{more.error.detail}</p>}
      <Button busy={more.busy} onClick={() => more.run()}>
        {children}
      </Button>
    </div>
  );
}
