import type { Book } from '@wordmill/contracts';
import type { ReactNode } from 'react';

/** A bar under what is being done. With no `fraction` it only shows that something is. */
export function Progress({ label, fraction }: { readonly label: string; readonly fraction?: number }): ReactNode {
  return (
    <label className="hint">
      {label}
      {fraction === undefined ? '…' : `, ${Math.floor(100 * fraction)}%`}
      <progress value={fraction} />
    </label>
  );
}

/** How far the counting of a book has come. */
export function BookProgress({ book: { status, progress } }: { readonly book: Book }): ReactNode {
  if (status === 'queued') return <Progress label="Waiting to be counted" />;
  return <Progress label="Counting" fraction={progress.done > 0 ? progress.done / progress.total : undefined} />;
}
