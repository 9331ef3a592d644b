import type { ReactNode } from 'react';
import { type Address, hrefOf } from '../browser/address';
import { Empty } from '../ui';
import { CompareTab } from './compare-tab';
import { DownloadsTab } from './downloads-tab';
import { OverviewTab } from './overview-tab';
import { PhrasesTab } from './phrases-tab';
import { SearchTab } from './search-tab';
import { SheetTab } from './sheet-tab';
import type { Subject, TabProps } from './subject';
import './study.css';
import './charts.css';
import './concordance.css';

interface Tab {
  readonly id: string;
  readonly label: string;
  readonly View: (props: TabProps) => ReactNode;
  readonly suits?: (subject: Subject) => boolean;
}

const TABS: readonly Tab[] = [
  { id: '', label: 'Overview', View: OverviewTab },
  { id: 'search', label: 'Search', View: SearchTab },
  { id: 'phrases', label: 'Phrases', View: PhrasesTab },
  { id: 'compare', label: 'Compare', View: CompareTab, suits: ({ selection }) => selection.books !== undefined },
  { id: 'puzzles', label: 'Puzzle sheet', View: SheetTab, suits: ({ book }) => book !== undefined },
  { id: 'downloads', label: 'Downloads', View: DownloadsTab },
];

/** The name of the browser's tab, which tells the steps of the history apart. */
export function tabTitle(title: string, { path, query }: Address): string {
  const label = path[2] && TABS.find(({ id }) => id === path[2])?.label;
  return [query['q'], label, title].filter(Boolean).join(' · ');
}

/** The tabs of a subject, and the one that the address names. */
export function Study({
  subject,
  address: { path, query },
}: {
  readonly subject: Subject;
  readonly address: Address;
}): ReactNode {
  const tabs = TABS.filter(({ suits }) => suits?.(subject) ?? true);
  const current = tabs.find(({ id }) => id === (path[2] ?? ''));
  return (
    <>
      <nav className="tabs study-tabs" aria-label="Views of the text">
        {tabs.map((tab) => (
          <a
            key={tab.id}
            href={hrefOf([...subject.path, tab.id].filter(Boolean), { stopwords: query['stopwords'] })}
            aria-current={tab === current ? 'page' : undefined}
          >
            {tab.label}
          </a>
        ))}
      </nav>
      {current ? (
        <current.View subject={subject} query={query} />
      ) : (
        <Empty title="There is no such view. Choose one above." />
      )}
    </>
  );
}
