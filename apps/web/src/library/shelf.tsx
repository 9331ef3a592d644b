import { type Book, ENGLISH, MAX_BOOKS_PER_REQUEST } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { useMay } from '../api/use-role';
import { DeleteBooks } from '../books/delete-books';
import { booksHref, playHref } from '../books/links';
import { Button, plural } from '../ui';
import { BookCard } from './book-card';

interface Props {
  readonly books: readonly Book[];
  readonly onDeleted: (names: readonly string[]) => void;
}

/** The books, and what can be done with a few of them at once. */
export function Shelf({ books, onDeleted }: Props): ReactNode {
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [doomed, setDoomed] = useState<readonly string[]>();
  const without = (names: readonly string[]): string[] => chosen.filter((name) => !names.includes(name));
  const mayWrite = useMay('writer');
  const deletable = without([ENGLISH]);

  return (
    <>
      <ul className="bare shelf" aria-label="Books">
        {books.map((book) => (
          <BookCard
            key={book.name}
            book={book}
            chosen={chosen.includes(book.name)}
            onChoose={(on) => setChosen(on ? [...chosen, book.name] : without([book.name]))}
            onDelete={mayWrite ? () => setDoomed([book.name]) : undefined}
          />
        ))}
      </ul>
      {chosen.length > 0 && (
        <div className="row selection" role="group" aria-label="Selected books">
          <p role="status">{plural(chosen.length, 'book')}</p>
          {chosen.length <= MAX_BOOKS_PER_REQUEST && (
            <>
              <a className="button primary" href={booksHref(chosen)}>
                {chosen.length > 1 ? 'Study together' : 'Open'}
              </a>
              <a className="button" href={playHref(chosen)}>
                Play
              </a>
            </>
          )}
          {mayWrite && (
            <Button disabled={deletable.length === 0} onClick={() => setDoomed(deletable)}>
              Delete
            </Button>
          )}
          <Button look="quiet" onClick={() => setChosen([])}>
            Clear
          </Button>
        </div>
      )}
      {doomed && (
        <DeleteBooks
          names={doomed}
          onClose={() => setDoomed(undefined)}
          onDeleted={() => {
            setChosen(without(doomed));
            setDoomed(undefined);
            onDeleted(doomed);
          }}
        />
      )}
    </>
  );
}
