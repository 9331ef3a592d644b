import type { ReactNode } from 'react';
import { ChapterPicker } from '../books/chapter-picker';
import type { Address } from '../browser/address';
import { changeQuery } from '../browser/router';
import { ListTab } from '../classroom/list-tab';
import { SheetTab } from '../classroom/sheet-tab';
import { Conditions, SaveChoice } from '../corpus/choice';
import { LikenessTab } from '../corpus/likeness-tab';
import { MatrixTab } from '../corpus/matrix-tab';
import { TrendsTab } from '../corpus/trends-tab';
import { ReadTab } from '../reader/read-tab';
import { Empty } from '../ui';
import { CompareTab } from './compare-tab';
import { DownloadsTab } from './downloads-tab';
import { NamesTab } from './names-tab';
import { OverviewTab } from './overview-tab';
import { PhrasesTab } from './phrases-tab';
import { SearchTab } from './search-tab';
import { type Subject, tabHref, type TabProps } from './subject';
import './study.css';
import './concordance.css';

interface Tab {
  readonly id: string;
  readonly label: string;
  readonly View: (props: TabProps) => ReactNode;
  readonly only?: 'book' | 'corpus';
}

const TABS: readonly Tab[] = [
  { id: '', label: 'Overview', View: OverviewTab },
  { id: 'read', label: 'Read', View: ReadTab, only: 'book' },
  { id: 'search', label: 'Search', View: SearchTab },
  { id: 'trends', label: 'Trends', View: TrendsTab, only: 'corpus' },
  { id: 'phrases', label: 'Phrases', View: PhrasesTab },
  { id: 'names', label: 'Names', View: NamesTab, only: 'book' },
  { id: 'compare', label: 'Compare', View: CompareTab },
  { id: 'likeness', label: 'Likeness', View: LikenessTab, only: 'corpus' },
  { id: 'matrix', label: 'Matrix', View: MatrixTab, only: 'corpus' },
  { id: 'list', label: 'Word list', View: ListTab, only: 'book' },
  { id: 'puzzles', label: 'Puzzle sheet', View: SheetTab, only: 'book' },
  { id: 'downloads', label: 'Downloads', View: DownloadsTab },
];

/** The name of the browser's tab, which tells the steps of the history apart. */
export function tabTitle(title: string, { path, query }: Address): string {
  const label = path[2] && TABS.find(({ id }) => id === path[2])?.label;
  return [query['q'], label, title].filter(Boolean).join(' · ');
}

/** Narrows every tab: a book to some chapters, or several books by their records. */
function Scope({ subject }: { readonly subject: Subject }): ReactNode {
  const { book, chapters = '', selection } = subject;
  if (book) {
    const choose = (next: string): void =>
      changeQuery({ chapters: next, listId: undefined, at: undefined, term: undefined }, { push: true });
    return <ChapterPicker book={book.name} value={chapters} onChange={choose} />;
  }
  return (
    <Conditions label="Which books" name="where" among={selection.books}>
      {(selection.books ?? selection.where) && <SaveChoice subject={subject} />}
      <a className="button quiet" href="#/catalogue">
        Catalogue
      </a>
    </Conditions>
  );
}

/** The tabs of a subject, and the one that the address names. */
export function Study({
  subject,
  address: { path, query },
}: Readonly<{ subject: Subject; address: Address }>): ReactNode {
  const tabs = TABS.filter(({ only }) => only !== (subject.book ? 'corpus' : 'book'));
  const current = tabs.find(({ id }) => id === (path[2] ?? ''));
  const { stopwords, own, names, group } = query;
  return (
    <>
      <nav className="tabs study-tabs" aria-label="Views of the text">
        {tabs.map((tab) => (
          <a
            key={tab.id}
            href={tabHref(subject, tab.id, { stopwords, own, names, group })}
            aria-current={tab === current ? 'page' : undefined}
          >
            {tab.label}
          </a>
        ))}
      </nav>
      {current?.id !== 'read' && <Scope subject={subject} />}
      {current ? (
        <current.View subject={subject} query={query} />
      ) : (
        <Empty title="There is no such view. Choose one above." />
      )}
    </>
  );
}
