import { type Book, bookRoutes, checkBookName, fieldOf, foldField, meetsCondition, unwrap } from '@wordmill/contracts';
import { type ReactNode, useId, useState } from 'react';
import { api, refreshAnswers } from '../api/client';
import { useAction } from '../api/use-action';
import { type Query, useAnswer, useQuery } from '../api/use-query';
import { useMay } from '../api/use-role';
import { changeQuery, useAddress } from '../browser/router';
import { conditionsOf, type Subject, subjectOf, tabHref } from '../study/subject';
import { Button, Dialog, ErrorNotice, Field, Form, formatNumber, Icon, plural } from '../ui';
import './corpus.css';

/** Every book that was added, with its record. */
export function useCatalogue(): Query<Book[]> {
  return useQuery('catalogue', async (signal) => {
    const books: Book[] = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await api().call(bookRoutes.list, { query: { limit: 1000, cursor }, signal });
      books.push(...page.books.filter(({ builtIn }) => !builtIn));
      cursor = page.next;
    }
    return books;
  });
}

/** The fields of some records, each once however it is cased. */
export function fieldsOf(books: readonly Book[]): string[] {
  const fields = books.flatMap(({ record }) => Object.keys(record));
  return [...new Map(fields.map((field) => [foldField(field), field])).values()];
}

/** The values that a field has, in order. */
export function valuesOf(books: readonly Book[], field: string): string[] {
  const values = new Set(books.map(({ record }) => String(fieldOf(record, field) ?? '')));
  return [...values].filter(Boolean).sort(new Intl.Collator('en', { numeric: true }).compare);
}

export const areNumbers = (values: readonly string[]): boolean =>
  values.every((value) => Number.isFinite(Number(value)));

function ConditionForm({ books, onAdd }: Readonly<{ books: Book[]; onAdd: (condition: string) => void }>): ReactNode {
  const fields = fieldsOf(books);
  const [field = fields[0]!, setField] = useState<string>();
  const [value, setValue] = useState('');
  const values = valuesOf(books, field);
  const id = useId();
  function add(): void {
    onAdd(`${field}:${value.trim()}`);
    setValue('');
  }
  return (
    <Form className="condition-form" onSubmit={add}>
      <select aria-label="Field" value={field} onChange={({ target }) => setField(target.value)}>
        {fields.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <input
        aria-label="Value"
        dir="auto"
        list={id}
        required
        placeholder={areNumbers(values) ? `${values[0]}-${values.at(-1)}` : values.slice(0, 2).join('|')}
        value={value}
        onChange={({ target }) => setValue(target.value)}
      />
      <datalist id={id}>
        {values.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <Button type="submit">Filter</Button>
    </Form>
  );
}

interface ConditionsProps {
  readonly label: string;
  /** The part of the address that holds them. */
  readonly name: string;
  /** The books to choose among; the whole library unless given. */
  readonly among?: readonly string[];
  readonly children?: ReactNode;
}

/** Chooses books by their records, and says how many are chosen. */
export function Conditions({ label, name, among, children }: ConditionsProps): ReactNode {
  const conditions = conditionsOf(useAddress().query[name]) ?? [];
  const books = useCatalogue().data?.filter((book) => book.stats && (among?.includes(book.name) ?? true));
  const chosen = books?.filter(({ record }) => conditions.every((condition) => meetsCondition(record, condition)));
  const change = (next: readonly string[]): void =>
    changeQuery({ [name]: [...new Set(next)].join('\n') }, { push: true });
  return (
    <div className="row conditions" role="group" aria-label={label}>
      {books && fieldsOf(books).length > 0 && (
        <ConditionForm books={books} onAdd={(condition) => change([...conditions, condition])} />
      )}
      {conditions.map((condition) => (
        <Button
          key={condition}
          className="chip"
          aria-label={`Remove ${condition}`}
          onClick={() => change(conditions.filter((other) => other !== condition))}
        >
          <bdi>{condition.replace(':', ': ')}</bdi>
          <Icon name="close" />
        </Button>
      ))}
      <p className="hint" role="status">
        {books && conditions.length > 0 && `${formatNumber(chosen!.length)} of ${plural(books.length, 'book')}`}
      </p>
      {children}
    </div>
  );
}

/** Keeps a choice of books under a name, for everyone who uses the library. */
export function SaveChoice({ subject: { selection } }: { readonly subject: Subject }): ReactNode {
  const [name, setName] = useState<string>();
  const [saved, setSaved] = useState<{ choice: string; name: string }>();
  const others = useAnswer(bookRoutes.corpora, name === undefined ? undefined : {}).data?.corpora;
  const choice = JSON.stringify(selection);
  const save = useAction(async (typed: string) => {
    const params = { name: unwrap(checkBookName(typed)) };
    await api().call(bookRoutes.saveCorpus, { params, body: { books: selection.books, where: selection.where } });
    setSaved({ choice, ...params });
    setName(undefined);
  });
  if (!useMay('writer')) return null;
  const isTaken = others?.some((other) => other.name === name?.trim());
  return (
    <>
      <Button look="quiet" onClick={() => setName('')}>
        {saved?.choice === choice ? `Saved as “${saved.name}”` : 'Save this choice…'}
      </Button>
      {name !== undefined && (
        <Dialog title="Save this choice of books" onClose={() => setName(undefined)}>
          <Form className="stack" onSubmit={() => save.run(name)}>
            <Field label="Name" hint="It is listed in the library, and takes in new books that fit it.">
              <input dir="auto" required value={name} onChange={({ target }) => setName(target.value)} />
            </Field>
            <ErrorNotice error={save.error} />
            <div className="row end">
              <Button onClick={() => setName(undefined)}>Cancel</Button>
              <Button type="submit" look={isTaken ? 'danger' : 'primary'} busy={save.busy}>
                {isTaken ? 'Replace the choice of that name' : 'Save'}
              </Button>
            </div>
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function SavedChoices(): ReactNode {
  const corpora = useAnswer(bookRoutes.corpora, {}).data?.corpora ?? [];
  const forget = useAction(async (name: string) => {
    await api().call(bookRoutes.removeCorpus, { params: { name } });
    refreshAnswers();
  });
  const mayWrite = useMay('writer');
  if (corpora.length === 0) return null;
  return (
    <section className="stack" aria-label="Saved choices">
      <h2>Saved choices</h2>
      <ul className="bare row">
        {corpora.map(({ name, books, where }) => (
          <li key={name} className="saved-choice">
            <a href={tabHref(subjectOf(books, where), '')} dir="auto">
              {name}
            </a>
            {mayWrite && (
              <Button look="quiet" aria-label={`Forget the choice ${name}`} onClick={() => forget.run(name)}>
                <Icon name="close" />
              </Button>
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={forget.error} />
    </section>
  );
}
