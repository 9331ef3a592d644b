import type { ReactNode } from 'react';
import type { Query } from '../api/use-query';
import { ErrorNotice, Loading } from './notices';

interface Props<T> {
  readonly query: Query<T>;
  /** What to say during the first wait. */
  readonly waiting?: string;
  readonly children: (data: T) => ReactNode;
}

/** A query's answer, or its loading or error state. An old answer stays, faded, until the new one comes. */
export function Loaded<T>({ query: { data, error, loading, reload }, waiting, children }: Props<T>): ReactNode {
  if (error) return <ErrorNotice error={error} retry={reload} />;
  if (data === undefined) return loading && <Loading>{waiting}</Loading>;
  return (
    <div className="loaded stack" aria-busy={loading}>
      {children(data)}
    </div>
  );
}
