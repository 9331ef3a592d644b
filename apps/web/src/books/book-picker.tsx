import { excerptName, MAX_BOOKS_PER_REQUEST } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { Loaded, MoreButton } from '../ui';
import { ChapterPicker } from './chapter-picker';
import { useBookList } from './use-book-list';
import './book-picker.css';

/** Up to this many books are taken in at a glance, and need no search box. */
const FEW = 12;

/** Each of these asks for its outline. */
const MOST_WITH_CHAPTERS = 6;

interface Props {
  readonly label?: string;
  readonly hint?: ReactNode;
  readonly value: readonly string[];
  readonly onChange: (books: string[]) => void;
  /** Books not to offer. */
  readonly except?: readonly string[];
  /** Offers each chosen book's chapters. A value is then a name such as `emma.txt/1-3`. */
  readonly chapters?: boolean;
}

/** Chooses any number of the library's ready books. */
export function BookPicker({
  label = 'Books',
  hint,
  value,
  onChange,
  except = [],
  chapters = false,
}: Props): ReactNode {
  const [filter, setFilter] = useState('');
  const list = useBookList(filter);
  const offered = (list.data ?? [])
    .filter(({ name, stats }) => stats && !except.includes(name))
    .map(({ name }) => name);
  const chosen = value.map((name) => name.split('/')[0]!);
  const names = [...new Set([...chosen.filter((name) => !offered.includes(name)), ...offered])];
  const toggle = (name: string): void =>
    onChange(chosen.includes(name) ? value.filter((_, at) => chosen[at] !== name) : [...value, name]);

  return (
    <fieldset className="field book-picker">
      <legend>{label}</legend>
      {(filter !== '' || offered.length > FEW) && (
        <input
          type="search"
          aria-label="Find a book"
          placeholder={list.large ? 'Names that begin with…' : 'Find a book…'}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <Loaded query={list}>
        {() => (
          <div className="book-picker-list">
            {names.map((name) => (
              <label key={name} className="book-choice">
                <input
                  type="checkbox"
                  checked={chosen.includes(name)}
                  disabled={value.length >= MAX_BOOKS_PER_REQUEST && !chosen.includes(name)}
                  onChange={() => toggle(name)}
                />
                <bdi>{name}</bdi>
              </label>
            ))}
            {names.length === 0 && (
              <p className="hint">{filter ? 'No book has that name.' : 'There is no other book yet.'}</p>
            )}
            <MoreButton more={list.more} />
          </div>
        )}
      </Loaded>
      {chapters &&
        chosen.length <= MOST_WITH_CHAPTERS &&
        chosen.map((book, at) => (
          <ChapterPicker
            key={`${at}/${book}`}
            named={chosen.length > 1}
            book={book}
            value={value[at]!.slice(book.length + 1)}
            onChange={(next) => onChange(value.with(at, excerptName(book, next || undefined)))}
          />
        ))}
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}
