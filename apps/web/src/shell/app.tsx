import { type ReactNode, useEffect, useRef } from 'react';
import type { Address } from '../browser/address';
import { useAddress } from '../browser/router';
import { GamesView } from '../games';
import { NeedsKey, Page } from '../ui';
import { CrashGuard } from './crash-guard';
import { Footer } from './footer';
import { Masthead } from './masthead';
import './shell.css';

function View({ address }: { readonly address: Address }): ReactNode {
  switch (address.path[0]) {
    case undefined:
      return (
        <NeedsKey>
          <Page title="Library" />
        </NeedsKey>
      );
    case 'play':
    case 'games':
      return <GamesView address={address} />;
    default:
      return (
        <Page title="No such page" lead="The address may have been cut short when it was copied." narrow>
          <a href="#/">Go to the library</a>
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
        <CrashGuard key={view}>
          <View address={address} />
        </CrashGuard>
      </main>
      <Footer />
    </>
  );
}
