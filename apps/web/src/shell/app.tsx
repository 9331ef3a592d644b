import { type ReactNode, useEffect, useRef } from 'react';
import type { Address } from '../browser/address';
import { useAddress } from '../browser/router';
import { CipherView } from '../cipher/cipher-view';
import { FinderView } from '../finder/finder-view';
import { GamesView } from '../games';
import { LibraryView } from '../library/library-view';
import { BooksView, CorpusView } from '../study/study-view';
import { NeedsKey, NoSuchPage } from '../ui';
import { CrashGuard } from './crash-guard';
import { Footer } from './footer';
import { Masthead } from './masthead';
import './shell.css';

/** The views that need the API key, by the first part of their path. */
const VIEWS = new Map<string | undefined, (props: { readonly address: Address }) => ReactNode>([
  [undefined, LibraryView],
  ['books', BooksView],
  ['corpus', CorpusView],
  ['words', FinderView],
  ['cipher', CipherView],
]);

function View({ address }: { readonly address: Address }): ReactNode {
  const [section] = address.path;
  if (section === 'play' || section === 'games') return <GamesView address={address} />;
  const Found = VIEWS.get(section);
  if (!Found) return <NoSuchPage />;
  return (
    <NeedsKey>
      <Found address={address} />
    </NeedsKey>
  );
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
        <CrashGuard key={view}>
          <View address={address} />
        </CrashGuard>
      </main>
      <Footer />
    </>
  );
}
