import { type ReactNode, useEffect } from 'react';

/** Names the browser's tab. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Wordmill`;
  }, [title]);
}

interface Props {
  readonly title: string;
  /** The tab's name, if it is not the heading: "Your turn". */
  readonly tab?: string;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly narrow?: boolean;
  readonly children?: ReactNode;
}

/** A view under its heading. */
export function Page({ title, tab = title, lead, actions, narrow = false, children }: Props): ReactNode {
  useTitle(tab);
  return (
    <div className={narrow ? 'page narrow' : 'page'}>
      <header className="page-head">
        <div>
          <h1 dir="auto">{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function NoSuchPage(): ReactNode {
  return (
    <Page title="No such page" lead="The address may have been cut short when it was copied." narrow>
      <a href="#/">Go to the library</a>
    </Page>
  );
}
