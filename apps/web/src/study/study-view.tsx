import { type Book, bookRoutes, isSettled } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { useAnswer } from '../api/use-query';
import { BookProgress } from '../books/book-progress';
import { DeleteBooks } from '../books/delete-books';
import { formatSize, inOneLine, languageName } from '../books/facts';
import { playHref } from '../books/links';
import { type Address, listOf } from '../browser/address';
import { navigate } from '../browser/router';
import { Button, ErrorNotice, Icon, Loading, NoSuchPage, Notice, Page, plural } from '../ui';
import { Study, tabTitle } from './study';

interface Props {
  readonly address: Address;
}

function PlayLink({ books }: { readonly books: readonly string[] }): ReactNode {
  return (
    <a className="button primary" href={playHref(books)}>
      <Icon name="tiles" />
      Play with {books.length === 1 ? 'this book' : 'these books'}
    </a>
  );
}

function DeleteButton({ name }: { readonly name: string }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button aria-label="Delete this book" title="Delete this book" onClick={() => setAsking(true)}>
        <Icon name="bin" />
      </Button>
      {asking && (
        <DeleteBooks
          names={[name]}
          onClose={() => setAsking(false)}
          onDeleted={() => navigate('#/', { replace: true })}
        />
      )}
    </>
  );
}

function describe({ builtIn, language, size, uploadedAt }: Book): string {
  if (builtIn) return 'The built-in word list, for games and the word finder. Each word is in it once.';
  const added = uploadedAt && new Date(uploadedAt).toLocaleDateString('en-GB', { dateStyle: 'long' });
  return inOneLine(languageName(language), size !== undefined && formatSize(size), added && `Added ${added}`);
}

function BookView({ name, address }: Props & { readonly name: string }): ReactNode {
  const answer = useAnswer(bookRoutes.get, { params: { name } }, (book) => !isSettled(book) && 1000);
  const { data: book, error } = answer;

  if (error) {
    return (
      <Page title={error.code === 'unknown-book' ? 'No such book' : name} narrow>
        <ErrorNotice error={error} retry={answer.reload} />
        <a href="#/">Go to the library</a>
      </Page>
    );
  }
  if (!book) return <Loading />;
  const actions = (
    <>
      {book.stats && <PlayLink books={[book.name]} />}
      {!book.builtIn && <DeleteButton name={book.name} />}
    </>
  );
  const subject = { path: ['books', name], selection: { books: [book.name] }, book };
  return (
    <Page title={book.name} tab={tabTitle(book.name, address)} lead={describe(book)} actions={actions}>
      {!isSettled(book) && <BookProgress book={book} />}
      {book.error && (
        <Notice tone="bad">
          {book.error.detail} {book.stats && 'That was its latest upload; this is the text from before.'}
        </Notice>
      )}
      {book.stats && <Study key={book.hash} subject={subject} address={address} />}
    </Page>
  );
}

/** `#/books/a.txt`, or `#/books/a.txt,b.txt` for several as one. */
export function BooksView({ address }: Props): ReactNode {
  const books = listOf(address.path[1]);
  if (books.length === 0) return <NoSuchPage />;
  if (books.length === 1) return <BookView name={books[0]!} address={address} />;
  const title = `${plural(books.length, 'book')} together`;
  return (
    <Page title={title} tab={tabTitle(title, address)} lead={books.join(', ')} actions={<PlayLink books={books} />}>
      <Study subject={{ path: address.path.slice(0, 2), selection: { books } }} address={address} />
    </Page>
  );
}

/** `#/corpus/all`: the whole library as one text. */
export function CorpusView({ address }: Props): ReactNode {
  if (address.path[1] !== 'all') return <NoSuchPage />;
  const title = 'The whole library';
  return (
    <Page title={title} tab={tabTitle(title, address)} lead="Every book that was added, read as one text.">
      <Study subject={{ path: ['corpus', 'all'], selection: { prefix: '' } }} address={address} />
    </Page>
  );
}
