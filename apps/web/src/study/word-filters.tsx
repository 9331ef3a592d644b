import { bookRoutes, RESEARCH_LIMITS, researchRoutes } from '@wordmill/contracts';
import { type ReactNode, useId, useState } from 'react';
import { z } from 'zod';
import { api } from '../api/client';
import { useAction } from '../api/use-action';
import { useAnswer } from '../api/use-query';
import { languageName } from '../books/facts';
import { useBookList } from '../books/use-book-list';
import { remembered, useRemembered } from '../browser/remembered';
import { changeQuery } from '../browser/router';
import { Button, Dialog, ErrorNotice, Field, Form, Loaded, QuerySwitch } from '../ui';
import type { Subject, TabProps } from './subject';

const ownSchema = z.object({ words: z.array(z.string()), book: z.string() });
const ownStopWords = remembered('stop-words.1', ownSchema, { words: [], book: '' });

/** The list travels in the address of a request, and proxies refuse one of over 8 kB. */
const MOST_ENCODED_LENGTH = 6000;
const LONGEST_WORD = 200;

interface Filters {
  readonly stopwords: 'keep' | 'skip';
  readonly exclude?: string[];
  readonly stoplist?: string;
  readonly names?: 'skip';
  readonly group?: 'family';
}

/** What becomes of names until the switch is moved. */
type Names = 'keep' | 'skip';

/** What the switches say, as options of a list of words. */
export function useWordFilters(query: TabProps['query'], names: Names = 'keep'): Filters {
  const { words, book } = useRemembered(ownStopWords);
  return {
    stopwords: query['stopwords'] === 'keep' ? 'keep' : 'skip',
    ...(query['own'] !== 'keep' && { exclude: words.length > 0 ? words : undefined, stoplist: book || undefined }),
    names: (query['names'] ?? names) === 'skip' ? 'skip' : undefined,
    group: query['group'] === 'family' ? 'family' : undefined,
  };
}

async function saveOwn(text: string, book: string): Promise<void> {
  const words = [...new Set(text.split(/[\s,;]+/).filter(Boolean))];
  const fits = words.length <= RESEARCH_LIMITS.excluded && words.every(({ length }) => length <= LONGEST_WORD);
  if (!fits || new URLSearchParams({ words: words.join() }).toString().length > MOST_ENCODED_LENGTH) {
    throw new Error('That list is too long to type here. Add it to the library as a book, and name the book below.');
  }
  if (book) await api().call(bookRoutes.words, { params: { name: book }, query: { limit: 1 } });
  ownStopWords.set({ words, book });
}

function BuiltInList({ language }: { readonly language: string }): ReactNode {
  const list = useAnswer(researchRoutes.stopWords, { params: { language } });
  return (
    <details>
      <summary>The built-in list for {languageName(language)}</summary>
      <Loaded query={list}>{({ words }) => <p className="hint">{words.join(', ')}</p>}</Loaded>
    </details>
  );
}

function OwnListDialog({ language, onClose }: { readonly language?: string; readonly onClose: () => void }): ReactNode {
  const [text, setText] = useState(ownStopWords.get().words.join(', '));
  const [book, setBook] = useState(ownStopWords.get().book);
  const books = useBookList(book);
  const id = useId();
  const save = useAction(async () => {
    await saveOwn(text, book.trim());
    changeQuery({ own: undefined });
    onClose();
  });
  return (
    <Dialog title="Your own stop words" onClose={onClose}>
      <Form className="stack" onSubmit={() => save.run()}>
        <Field
          label="Words to hide"
          hint="With spaces or commas between them. This browser keeps them, for every book."
        >
          <textarea rows={4} autoCapitalize="none" value={text} onChange={({ target }) => setText(target.value)} />
        </Field>
        <Field label="And every word of this book" hint="For a long list: add it to the library first.">
          <input list={id} placeholder="None" value={book} onChange={({ target }) => setBook(target.value)} />
        </Field>
        <datalist id={id}>
          {books.data?.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        {language && <BuiltInList language={language} />}
        <ErrorNotice error={save.error} />
        <div className="row end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" busy={save.busy}>
            Save
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function WordFilters({ subject, names = 'keep' }: Readonly<{ subject: Subject; names?: Names }>): ReactNode {
  const { words, book } = useRemembered(ownStopWords);
  const [editing, setEditing] = useState(false);
  const listed = useAnswer(bookRoutes.get, book ? { params: { name: book } } : undefined);
  const own = [words.length > 0 && words.length, book && 'a book'].filter(Boolean).join(' and ');
  return (
    <div className="row switches">
      <QuerySwitch name="stopwords" on="" off="keep">
        Hide stop words
      </QuerySwitch>
      {own && (
        <QuerySwitch name="own" on="" off="keep">
          Hide your own
        </QuerySwitch>
      )}
      <Button look="quiet" onClick={() => setEditing(true)}>
        Your own{own ? ` (${own})` : '…'}
      </Button>
      <QuerySwitch name="names" on="skip" off={names === 'skip' ? 'keep' : undefined}>
        Hide names
      </QuerySwitch>
      <QuerySwitch name="group" on="family">
        Group word families
      </QuerySwitch>
      {listed.error?.code === 'unknown-book' && (
        <p className="failure">Your list of stop words, “{book}”, has left the library.</p>
      )}
      {editing && <OwnListDialog language={subject.book?.language} onClose={() => setEditing(false)} />}
    </div>
  );
}
