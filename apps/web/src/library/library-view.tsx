import { isSettled } from '@wordmill/contracts';
import { type ReactNode, useEffect, useRef } from 'react';
import { useBookList } from '../books/use-book-list';
import { usePolling } from '../books/use-polling';
import { hrefOf } from '../browser/address';
import { useDraft } from '../browser/use-draft';
import { Empty, Loaded, MoreButton, Page } from '../ui';
import { AddBooks } from './add-books';
import { SampleOffer } from './sample-offer';
import { Shelf } from './shelf';
import { UploadList } from './upload-list';
import { dismissBooks, useIsUploading } from './uploads';
import './library.css';

/** Up to this many books need no search box. */
const FEW = 6;

export function LibraryView(): ReactNode {
  const [filter, setFilter] = useDraft('find');
  const list = useBookList(filter);
  const busy = useIsUploading();
  const own = list.data?.filter(({ builtIn }) => !builtIn);
  usePolling(list, busy || list.data?.every(isSettled) === false);

  // The last upload may end between two polls.
  const wasBusy = useRef(busy);
  const { reload } = list;
  useEffect(() => {
    if (wasBusy.current && !busy) reload();
    wasBusy.current = busy;
  }, [busy, reload]);

  function forget(names: readonly string[]): void {
    dismissBooks(names);
    reload();
  }

  return (
    <Page title="Library" lead="Bring any book, see what it is made of, and play word games with its words.">
      <AddBooks />
      <UploadList />
      {filter === '' && !list.large && !busy && own?.every(({ status }) => status === 'failed') && <SampleOffer />}
      <section className="stack">
        <div className="row between shelf-head">
          <h2>On the shelf</h2>
          <div className="row">
            {own && own.length > 1 && <a href={hrefOf(['corpus', 'all'])}>Study them all together</a>}
            {(filter !== '' || (own?.length ?? 0) >= FEW) && (
              <input
                type="search"
                aria-label="Find a book"
                placeholder={list.large ? 'Names that begin with…' : 'Find a book…'}
                maxLength={200}
                value={filter}
                onChange={({ target }) => setFilter(target.value)}
              />
            )}
          </div>
        </div>
        <Loaded query={list}>
          {(books) => (
            <>
              {books.length === 0 && <Empty title="No book has that name." />}
              <Shelf books={books} onDeleted={forget} />
              <MoreButton more={list.more} />
            </>
          )}
        </Loaded>
      </section>
    </Page>
  );
}
