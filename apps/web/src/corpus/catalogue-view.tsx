import { type Book, bookRoutes, fieldOf, foldField, MAX_FIELD_LENGTH } from '@wordmill/contracts';
import { type ReactNode, useRef, useState } from 'react';
import { api, refreshAnswers } from '../api/client';
import { useAction } from '../api/use-action';
import { useAnswer } from '../api/use-query';
import { useMay } from '../api/use-role';
import { booksHref } from '../books/links';
import { useDebounced } from '../browser/use-debounced';
import { useDraft } from '../browser/use-draft';
import { subjectOf, tabHref } from '../study/subject';
import { Button, Empty, ErrorNotice, Field, Form, Icon, Loaded, Notice, Page, plural, someOf } from '../ui';
import { fieldsOf, useCatalogue } from './choice';

const USUAL_FIELDS = ['author', 'title', 'year'];
const ROWS_SHOWN = 100;

/** Fills records from names such as `Austen_Emma_1815.txt`, and shows first what it would make of them. */
export function PatternForm(): ReactNode {
  const [typed, setTyped] = useState('{author}_{title}_{year}');
  const pattern = useDebounced(typed.trim());
  const [done, setDone] = useState<{ pattern: string; updated: number }>();
  const preview = useAnswer(bookRoutes.applyPattern, pattern ? { body: { pattern, preview: true } } : undefined);
  const apply = useAction(async () => {
    const { updated } = await api().call(bookRoutes.applyPattern, { body: { pattern: typed.trim() } });
    setDone({ pattern: typed.trim(), updated });
    refreshAnswers();
  });
  return (
    <Form className="card stack" onSubmit={() => apply.run()}>
      <h2>From the books’ names</h2>
      <Field label="Pattern" hint="Each {field} takes a part of the name, and {} skips one.">
        <input
          autoCapitalize="none"
          spellCheck={false}
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      <Loaded query={preview}>
        {({ updated, unmatched, sample: [first] }) => (
          <p className="hint">
            {first
              ? `It fits ${plural(updated, 'name')}. “${first.name}” gives ${Object.entries(first.record)
                  .map((field) => field.join(': '))
                  .join(', ')}.`
              : 'It fits no name.'}
            {unmatched.length > 0 && ` It does not fit ${someOf(unmatched)}.`}
          </p>
        )}
      </Loaded>
      <ErrorNotice error={apply.error} />
      {done?.pattern === pattern && <Notice tone="good">{plural(done.updated, 'record')} filled in.</Notice>}
      <div className="row">
        <Button type="submit" look="primary" busy={apply.busy}>
          Fill in the records
        </Button>
      </div>
    </Form>
  );
}

function SpreadsheetForm(): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [done, setDone] = useState<{ updated: number; unknown: string[] }>();
  const send = useAction(async (body: File) => {
    setDone(undefined);
    setDone(await api().call(bookRoutes.importCatalogue, { body }));
    refreshAnswers();
  });
  return (
    <section className="card stack">
      <h2>From a spreadsheet</h2>
      <p className="hint">
        Save it as CSV, with a column called <code>name</code> for the books’ names. Each other column becomes a field,
        and an empty cell changes nothing.
      </p>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) send.run(target.files[0]);
          target.value = '';
        }}
      />
      <ErrorNotice error={send.error} />
      {done && (
        <Notice tone={done.unknown.length > 0 ? undefined : 'good'}>
          {plural(done.updated, 'record')} filled in.
          {done.unknown.length > 0 && ` The library has no book named ${someOf(done.unknown)}.`}
        </Notice>
      )}
      <div className="row">
        <Button busy={send.busy} onClick={() => chooser.current!.click()}>
          <Icon name="upload" />
          Choose a CSV file
        </Button>
      </div>
    </section>
  );
}

/** A field of a record. It is saved on Enter, which goes on to the row below, or when it is left. */
function Cell({ book, field }: { readonly book: Book; readonly field: string }): ReactNode {
  const saved = String(fieldOf(book.record, field) ?? '');
  const [draft, setDraft] = useState({ over: saved, text: saved });
  if (draft.over !== saved) setDraft({ over: saved, text: saved });
  const save = useAction(async (text: string) => {
    const value = String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text || null;
    await api().call(bookRoutes.edit, { params: { name: book.name }, body: { record: { [field]: value } } });
    refreshAnswers();
  });
  function goDown(input: HTMLInputElement): void {
    const cell = input.closest('td')!;
    const below = cell.parentElement!.nextElementSibling?.children[cell.cellIndex]?.querySelector('input');
    if (below) below.focus();
    else input.blur();
  }
  return (
    <td>
      <input
        dir="auto"
        aria-label={`${field} of ${book.name}`}
        aria-invalid={Boolean(save.error)}
        maxLength={MAX_FIELD_LENGTH}
        value={draft.text}
        onChange={({ target }) => setDraft({ over: saved, text: target.value })}
        onKeyDown={({ key, nativeEvent, currentTarget }) =>
          key === 'Enter' && !nativeEvent.isComposing && goDown(currentTarget)
        }
        onBlur={() => draft.text.trim() !== saved && save.run(draft.text.trim())}
      />
      {save.error && (
        <p className="failure" role="alert">
          Not saved. {save.error.detail}
        </p>
      )}
    </td>
  );
}

function RecordTable({ books }: { readonly books: readonly Book[] }): ReactNode {
  const [filter, setFilter] = useDraft('find');
  const [added, setAdded] = useState(USUAL_FIELDS);
  const [typedField, setTypedField] = useState('');
  const [most, setMost] = useState(ROWS_SHOWN);
  const mayWrite = useMay('writer');
  const fields = [...new Map([...added, ...fieldsOf(books)].map((field) => [foldField(field), field])).values()];
  const found = books.filter(({ name, record }) =>
    foldField([name, ...Object.values(record)].join('\n')).includes(foldField(filter)),
  );
  function addField(): void {
    setAdded([...fields, typedField.trim()]);
    setTypedField('');
  }
  return (
    <>
      <div className="row between catalogue-tools">
        <input
          type="search"
          aria-label="Find a book"
          placeholder="Find a book…"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        {mayWrite && (
          <Form className="search-box" onSubmit={addField}>
            <input
              aria-label="New field"
              placeholder="Such as genre"
              required
              maxLength={100}
              pattern="[^:]*[^:\s][^:]*"
              title="A field’s name has no colon."
              value={typedField}
              onChange={({ target }) => setTypedField(target.value)}
            />
            <Button type="submit">Add a field</Button>
          </Form>
        )}
      </div>
      <div className="scroller catalogue">
        <table className="table">
          <thead>
            <tr>
              {['Book', ...fields].map((field, i) => (
                <th key={i} scope="col" dir="auto">
                  {field}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, most).map((book) => (
              <tr key={book.name}>
                <th scope="row">
                  <a href={booksHref([book.name])} dir="auto">
                    {book.name}
                  </a>
                </th>
                {fields.map((field) =>
                  mayWrite ? (
                    <Cell key={foldField(field)} book={book} field={field} />
                  ) : (
                    <td key={foldField(field)} dir="auto">
                      {fieldOf(book.record, field)}
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {found.length === 0 && <Empty title="No name or record holds that." />}
      {found.length > most && (
        <div className="more">
          <Button onClick={() => setMost(most + ROWS_SHOWN)}>Show more</Button>
        </div>
      )}
    </>
  );
}

/** `#/catalogue`: who wrote each book and when, and any other field. */
export function CatalogueView(): ReactNode {
  const catalogue = useCatalogue();
  const mayWrite = useMay('writer');
  const trends = (
    <a className="button primary" href={tabHref(subjectOf(undefined), 'trends')}>
      Chart trends
    </a>
  );
  return (
    <Page
      title="Catalogue"
      lead={`${mayWrite ? 'Say' : 'See'} who wrote what and when, and ask your questions by author, year or any field.`}
      actions={trends}
    >
      {mayWrite && (
        <div className="catalogue-sources">
          <PatternForm />
          <SpreadsheetForm />
        </div>
      )}
      <Loaded query={{ ...catalogue, loading: catalogue.loading && !catalogue.data }}>
        {(books) =>
          books.length > 0 ? <RecordTable books={books} /> : <Empty title="The library has no books yet." />
        }
      </Loaded>
    </Page>
  );
}
