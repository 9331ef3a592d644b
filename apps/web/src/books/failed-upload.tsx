import type { Book } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { remembered, useRemembered } from '../browser/remembered';
import { Button, Icon, Notice } from '../ui';

/** The failed replacements that the visitor has seen and closed, each as its book's name and its cause. */
const closed = remembered('closed-failures.1', z.array(z.tuple([z.string(), z.string()])), []);

/** Lets a book's next failure be shown, even if it is like the last. */
export function recallFailure(name: string): void {
  const others = closed.get().filter(([book]) => book !== name);
  if (others.length < closed.get().length) closed.set(others);
}

/** Why a book's latest upload failed, unless that has been closed. */
export function useFailure({ name, error, stats }: Book): string | undefined {
  const seen = useRemembered(closed).some(([book, cause]) => book === name && cause === error?.detail);
  return seen && stats ? undefined : error?.detail;
}

/** The banner of a failed upload. It can be closed if an earlier text still answers. */
export function FailedUpload({ book }: { readonly book: Book }): ReactNode {
  const cause = useFailure(book);
  if (cause === undefined) return null;
  if (!book.stats) return <Notice tone="bad">{cause}</Notice>;
  return (
    <Notice tone="bad">
      <p>{cause} That was its latest upload; this is the text from before.</p>
      <Button look="quiet" onClick={() => closed.set([...closed.get(), [book.name, cause]])}>
        <Icon name="close" />
        Close
      </Button>
    </Notice>
  );
}
