import { type Book, isSettled } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { BookProgress } from '../books/book-progress';
import { inOneLine, languageName, wordCountOf, workOf } from '../books/facts';
import { useFailure } from '../books/failed-upload';
import { booksHref, playHref } from '../books/links';
import { Button, Icon, plural } from '../ui';

const CLOTHS = 5;

interface Props {
  readonly book: Book;
  readonly chosen: boolean;
  readonly onChoose: (chosen: boolean) => void;
  readonly onDelete: (() => void) | undefined;
}

/** A name always gets the same colour, which helps the eye to find it again. */
function clothOf(name: string): number {
  return [...name].reduce((sum, letter) => (sum * 7 + letter.codePointAt(0)!) % 1009, 0) % CLOTHS;
}

export function BookCard({ book, chosen, onChoose, onDelete }: Props): ReactNode {
  const { name, stats, builtIn } = book;
  const work = inOneLine(...workOf(book));
  const failure = useFailure(book);
  return (
    <li className="book-card" data-cloth={clothOf(name)}>
      <h3>
        <a href={booksHref([name])} dir="auto">
          {name}
        </a>
      </h3>
      <label className="book-tick">
        <input
          type="checkbox"
          aria-label={`Select ${name}`}
          checked={chosen}
          onChange={({ target }) => onChoose(target.checked)}
        />
      </label>
      <div>
        {work && (
          <p className="hint book-work" dir="auto" title={work}>
            {work}
          </p>
        )}
        {stats && (
          <p className="hint">
            {inOneLine(plural(wordCountOf(stats), 'word'), builtIn ? 'Built in' : languageName(book.language))}
          </p>
        )}
        {!isSettled(book) && <BookProgress book={book} />}
        {stats?.tokens === 0 && <p className="failure">It has no words.</p>}
        {failure && (
          <p className="failure">{stats ? 'Its latest upload failed.' : 'Not readable. Open it to see why.'}</p>
        )}
      </div>
      <div className="book-actions">
        {stats && (
          <a className="button quiet" href={playHref([name])} aria-label={`Play with ${name}`}>
            Play
          </a>
        )}
        {!builtIn && onDelete && (
          <Button look="quiet" aria-label={`Delete ${name}`} title="Delete" onClick={onDelete}>
            <Icon name="bin" />
          </Button>
        )}
      </div>
    </li>
  );
}
