import { type Book, bookRoutes, excerptName, isSettled } from '@wordmill/contracts';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { refreshAnswers } from '../api/client';
import { type Query, useAnswer } from '../api/use-query';
import { useMay } from '../api/use-role';
import { BookProgress } from '../books/book-progress';
import { describeChapters } from '../books/chapter-picker';
import { DeleteBooks } from '../books/delete-books';
import { formatDate, formatSize, inOneLine, languageName, workOf } from '../books/facts';
import { FailedUpload } from '../books/failed-upload';
import { booksHref, playHref } from '../books/links';
import { type Address, listOf } from '../browser/address';
import { navigate } from '../browser/router';
import { Button, ErrorNotice, Icon, Loading, NoSuchPage, Notice, Page, plural, someOf } from '../ui';
import { Study, tabTitle } from './study';
import { conditionsOf, subjectOf } from './subject';

const WHILE_COUNTING_MS = 1000;
const WHILE_READY_MS = 5000;
const NAMES_SHOWN = 8;

interface Props {
  readonly address: Address;
}

function PlayLink({ books, what }: { readonly books: readonly string[]; readonly what: string }): ReactNode {
  return (
    <a className="button primary" href={playHref(books)}>
      <Icon name="tiles" />
      Play with {what}
    </a>
  );
}

function DeleteButton({ name }: { readonly name: string }): ReactNode {
  const [asking, setAsking] = useState(false);
  if (!useMay('writer')) return null;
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

function describe(book: Book): string {
  const { builtIn, language, size, uploadedAt } = book;
  if (builtIn) return 'The built-in word list, for games and the word finder. Each word is in it once.';
  const added = uploadedAt && `Added ${formatDate(uploadedAt)}`;
  return inOneLine(...workOf(book), languageName(language), size !== undefined && formatSize(size), added);
}

/** A book as it stands now. Anybody may replace it, so it is looked at again at every step and every few seconds. */
function useBook(name: string, chapters: string | undefined, address: Address): Query<Book> {
  const request = { params: { name }, query: { chapters } };
  const answer = useAnswer(bookRoutes.get, request, (book) => (isSettled(book) ? WHILE_READY_MS : WHILE_COUNTING_MS));
  const { data, reload } = answer;
  const text = data?.hash && JSON.stringify([data.hash, data.options, data.tokenRules]);
  const seen = useRef({ address, text });
  useEffect(() => {
    if (seen.current.text && seen.current.text !== text) refreshAnswers();
    else if (seen.current.address !== address) reload();
    seen.current = { address, text };
  }, [address, text, reload]);
  return answer;
}

function BookView({ name: given, address }: Props & { readonly name: string }): ReactNode {
  const [name = '', chosen = address.query['chapters']] = given.split('/');
  const chapters = chosen === '' ? undefined : chosen;
  const { data: book, error, reload } = useBook(name, chapters, address);

  // The text that is on the screen is worth more than the news that one look at it failed.
  if (error && (!book || error.status < 429)) {
    return (
      <Page title={error.code === 'unknown-book' ? 'No such book' : name} narrow>
        <ErrorNotice error={error} retry={reload} />
        {chapters && error.code !== 'unknown-book' && <a href={booksHref([name])}>Open the whole book</a>}
        <a href="#/">Go to the library</a>
      </Page>
    );
  }
  if (!book) return <Loading />;
  const books = [excerptName(name, chapters)];
  const actions = (
    <>
      {book.stats && <PlayLink books={books} what={chapters ? describeChapters(chapters) : 'this book'} />}
      {!book.builtIn && <DeleteButton name={name} />}
    </>
  );
  return (
    <Page title={name} tab={tabTitle(name, address)} lead={describe(book)} actions={actions}>
      {!isSettled(book) && <BookProgress book={book} />}
      <FailedUpload book={book} />
      {book.stats?.tokens === 0 && <Notice tone="bad">This book is empty: no word was found in its file.</Notice>}
      {book.stats && (
        <Study key={book.hash} subject={{ ...subjectOf(books), book: { ...book, name } }} address={address} />
      )}
    </Page>
  );
}

/** `#/books/a.txt`, or `#/books/a.txt,b.txt` for several as one. */
export function BooksView({ address }: Props): ReactNode {
  const books = listOf(address.path[1]);
  if (books.length === 0) return <NoSuchPage />;
  if (books.length === 1) return <BookView name={books[0]!} address={address} />;
  const title = `${plural(books.length, 'book')} together`;
  const play = <PlayLink books={books} what="these books" />;
  return (
    <Page title={title} tab={tabTitle(title, address)} lead={someOf(books, NAMES_SHOWN)} actions={play}>
      <Study subject={subjectOf(books, conditionsOf(address.query['where']))} address={address} />
    </Page>
  );
}

/** `#/corpus/all`: the whole library as one text, or those of its books that meet `where`. */
export function CorpusView({ address }: Props): ReactNode {
  if (address.path[1] !== 'all') return <NoSuchPage />;
  const where = conditionsOf(address.query['where']);
  const title = where ? 'Some of the library' : 'The whole library';
  const lead = `Every book that ${where ? 'fits the filter' : 'was added'}, read as one text.`;
  return (
    <Page title={title} tab={tabTitle(title, address)} lead={lead}>
      <Study subject={subjectOf(undefined, where)} address={address} />
    </Page>
  );
}
