import type { ReactNode } from 'react';
import { useMay } from '../api/use-role';
import { useBookList } from '../books/use-book-list';
import { hrefOf } from '../browser/address';
import { useDraft } from '../browser/use-draft';
import { SavedChoices } from '../corpus/choice';
import { Empty, Loaded, MoreButton, Page } from '../ui';
import { AddBooks } from './add-books';
import { DeletedBooks } from './deleted-books';
import { SampleOffer } from './sample-offer';
import { Shelf } from './shelf';
import { UploadList } from './upload-list';
import { dismissBooks, useIsUploading } from './uploads';
import './library.css';

/** Up to this many books need no search box. */
const FEW = 6;
const LEAD = 'Bring any book, see what it is made of, and play word games with its words.';
const READERS_LEAD = 'Your key lets you read, study and play with these books. Adding one needs a writer’s key.';

export function LibraryView(): ReactNode {
  const [filter, setFilter] = useDraft('find');
  const busy = useIsUploading();
  const list = useBookList(filter, busy);
  const mayWrite = useMay('writer');
  const own = list.data?.filter(({ builtIn }) => !builtIn);
  const isBare = filter === '' && !list.large && !busy && own?.every(({ status }) => status === 'failed');

  return (
    <Page title="Library" lead={mayWrite ? LEAD : READERS_LEAD}>
      {mayWrite && <AddBooks />}
      <UploadList />
      {mayWrite && isBare && <SampleOffer />}
      <SavedChoices />
      <section className="stack">
        <div className="row between shelf-head">
          <h2>On the shelf</h2>
          <div className="row">
            {own && own.length > 1 && <a href={hrefOf(['corpus', 'all'])}>Study them all together</a>}
            {own && own.length > 0 && <a href={hrefOf(['catalogue'])}>Catalogue</a>}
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
              <Shelf books={books} onDeleted={dismissBooks} />
              <MoreButton more={list.more} />
            </>
          )}
        </Loaded>
      </section>
      {mayWrite && <DeletedBooks />}
    </Page>
  );
}
