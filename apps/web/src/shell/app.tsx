import { Component, type ReactNode, useEffect, useRef } from 'react';
import type { Address } from '../browser/address';
import { useAddress } from '../browser/router';
import { CipherView } from '../cipher/cipher-view';
import { CatalogueView } from '../corpus/catalogue-view';
import { FinderView } from '../finder/finder-view';
import { GamesView } from '../games';
import { KeysView } from '../hosting/keys-view';
import { StorageBanner } from '../hosting/storage-banner';
import { LibraryView } from '../library/library-view';
import { QuizSection } from '../quiz';
import { BooksView, CorpusView } from '../study/study-view';
import { Button, NeedsKey, NoSuchPage, Page } from '../ui';
import { Footer } from './footer';
import icon from './icon.svg';
import './shell.css';

type Views = ReadonlyMap<string | undefined, (props: { readonly address: Address }) => ReactNode>;

/** The views that need the API key, by the first part of their path. */
const LOCKED: Views = new Map([
  [undefined, LibraryView],
  ['books', BooksView],
  ['corpus', CorpusView],
  ['catalogue', CatalogueView],
  ['keys', KeysView],
  ['words', FinderView],
]);

/** Those that a guest's link leads to. They ask for the key where they need it. */
const OPEN: Views = new Map([
  ['play', GamesView],
  ['games', GamesView],
  ['quiz', QuizSection],
  ['cipher', CipherView],
]);

function View({ address }: { readonly address: Address }): ReactNode {
  const [section] = address.path;
  const Found = LOCKED.get(section) ?? OPEN.get(section) ?? NoSuchPage;
  const view = <Found address={address} />;
  return LOCKED.has(section) ? <NeedsKey>{view}</NeedsKey> : view;
}

const SECTIONS = [
  { label: 'Library', href: '#/', holds: [undefined, 'books', 'corpus', 'catalogue'] },
  { label: 'Play', href: '#/play', holds: ['play'] },
  { label: 'My games', href: '#/games', holds: ['games'] },
  { label: 'Quiz', href: '#/quiz', holds: ['quiz'] },
  { label: 'Words', href: '#/words', holds: ['words'] },
  { label: 'Cipher', href: '#/cipher', holds: ['cipher'] },
];

function Masthead({ section }: { readonly section: string | undefined }): ReactNode {
  return (
    <header className="masthead">
      <a className="brand" href="#/">
        <img src={icon} alt="" width={28} height={28} />
        Wordmill
      </a>
      <nav aria-label="Main" className="tabs">
        {SECTIONS.map(({ label, href, holds }) => (
          <a key={href} href={href} aria-current={holds.some((held) => held === section) ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}

/** Keeps a fault in one view from blanking the whole page. */
class CrashGuard extends Component<{ readonly children: ReactNode }, { readonly crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Page title="This page broke" lead="Your books and games are on the server, and are safe." narrow>
        <div className="row">
          <Button look="primary" onClick={() => location.reload()}>
            Load it again
          </Button>
        </div>
      </Page>
    );
  }
}

export function App(): ReactNode {
  const address = useAddress();
  const main = useRef<HTMLElement>(null);
  // A third part of the path is a tab within one view.
  const view = address.path.slice(0, 2).join('/');
  const shown = useRef(view);

  // What a browser does by itself when it loads another page.
  useEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    scrollTo(0, 0);
    if (!main.current!.contains(document.activeElement)) main.current!.focus({ preventScroll: true });
  }, [view]);

  return (
    <>
      <button type="button" className="button skip" onClick={() => main.current!.focus()}>
        Skip to the content
      </button>
      <Masthead section={address.path[0]} />
      <main ref={main} tabIndex={-1}>
        <StorageBanner />
        <CrashGuard key={view}>
          <View address={address} />
        </CrashGuard>
      </main>
      <Footer />
    </>
  );
}
