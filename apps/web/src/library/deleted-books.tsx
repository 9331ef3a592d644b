import { bookRoutes, type DeletedBook } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api, refreshAnswers } from '../api/client';
import { useAction } from '../api/use-action';
import { usePages } from '../api/use-query';
import { formatDate } from '../books/facts';
import { Button, Confirm, ErrorNotice, MoreButton } from '../ui';
import { freeNameLike } from './add-book';

function Row({ book: { name, keptUntil } }: { readonly book: DeletedBook }): ReactNode {
  const [asking, setAsking] = useState(false);
  const restore = useAction(async () => {
    await api().call(bookRoutes.restore, { params: { name }, query: { as: await freeNameLike(name) } });
    refreshAnswers();
  });
  const purge = useAction(async () => {
    await api().call(bookRoutes.purge, { params: { name } });
    refreshAnswers();
  });
  return (
    <li className="row between">
      <div>
        <bdi>{name}</bdi>
        <p className="hint">Kept until {formatDate(keptUntil)}</p>
      </div>
      <div className="row">
        <Button aria-label={`Bring back ${name}`} busy={restore.busy} onClick={() => restore.run()}>
          Bring back
        </Button>
        <Button look="quiet" aria-label={`Purge ${name}`} onClick={() => setAsking(true)}>
          Purge
        </Button>
      </div>
      <ErrorNotice error={restore.error} />
      {asking && (
        <Confirm
          title={`Purge “${name}”?`}
          action="Purge"
          busy={purge.busy}
          onConfirm={() => purge.run()}
          onClose={() => setAsking(false)}
        >
          <p>It can then never be brought back.</p>
          <ErrorNotice error={purge.error} />
        </Confirm>
      )}
    </li>
  );
}

/** The books that can still be brought back. One whose name has been taken comes back with a number. */
export function DeletedBooks(): ReactNode {
  const list = usePages(bookRoutes.deleted, {});
  const books = list.data?.flatMap((page) => page.books) ?? [];
  if (books.length === 0) return null;
  return (
    <details className="deleted-books">
      <summary>Recently deleted</summary>
      <ul className="bare">
        {books.map((book) => (
          <Row key={`${book.name}/${book.deletedAt}`} book={book} />
        ))}
      </ul>
      <MoreButton more={list.more} />
    </details>
  );
}
