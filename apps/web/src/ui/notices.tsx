import type { Problem } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import type { Query } from '../api/use-query';
import { Button } from './buttons';

export function Loading({ children = 'Loading…' }: { readonly children?: ReactNode }): ReactNode {
  return (
    <p className="loading" role="status">
      {children}
    </p>
  );
}

/** What stands where a list has nothing: what is missing, and what to do about it. */
export function Empty({ title, children }: { readonly title: ReactNode; readonly children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <p className="empty-title" role="status">
        {title}
      </p>
      {children}
    </div>
  );
}

/** A remark in the margin. Screen readers announce a `bad` one at once. */
export function Notice({
  tone,
  children,
}: {
  readonly tone?: 'good' | 'bad';
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

/** The cause of a failure, if there is one. Trying again is offered only where it could help. */
export function ErrorNotice({
  error,
  retry,
}: {
  readonly error: Problem | undefined;
  readonly retry?: () => void;
}): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="bad">
      <p>{error.detail}</p>
      {retry && error.status >= 429 && <Button onClick={retry}>Try again</Button>}
    </Notice>
  );
}

interface LoadedProps<T> {
  readonly query: Query<T>;
  /** What to say during the first wait. */
  readonly waiting?: string;
  readonly children: (data: T) => ReactNode;
}

/** A query's answer, or its loading or error state. An old answer stays, faded, until the new one comes. */
export function Loaded<T>({ query: { data, error, loading, reload }, waiting, children }: LoadedProps<T>): ReactNode {
  if (error) return <ErrorNotice error={error} retry={reload} />;
  if (data === undefined) return loading && <Loading>{waiting}</Loading>;
  return (
    <div className="loaded stack" aria-busy={loading}>
      {children(data)}
    </div>
  );
}
