import { type ReactNode, useId } from 'react';
import { reword } from '../ui';

interface SectionProps {
  readonly title: ReactNode;
  /** Stands at the other end of the heading. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className="stack study-section" aria-labelledby={id}>
      <header className="row between">
        <h2 id={id}>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** What the server guessed or left out. */
export function Notices({ notices }: { readonly notices: readonly string[] }): ReactNode {
  return notices.map((notice) => (
    <p key={notice} className="hint">
      {reword(notice)}
    </p>
  ));
}
