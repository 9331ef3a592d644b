import {
  type KeptList,
  LIST_LIMITS,
  type ListEntry,
  listEntrySchema,
  type ListFormat,
  listRoutes,
  wordRoutes,
} from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client';
import { download } from '../api/download';
import { useAction } from '../api/use-action';
import { useQuery } from '../api/use-query';
import { hrefOf, type QueryValues } from '../browser/address';
import { navigate } from '../browser/router';
import { subjectOf, tabHref } from '../study/subject';
import { Button, Empty, ErrorNotice, Field, Form, Icon, Notice } from '../ui';
import { EntryDialog } from './entry-dialog';
import { PrintedCopy } from './paper';

export type Draft = Omit<KeptList, 'id' | 'updatedAt'>;

interface Props {
  readonly list: Draft;
  /** Present once the list is kept. */
  readonly id?: string;
  /** Whether the list is about to be replaced by another. */
  readonly isStale?: boolean;
  /** Absent if it may only be read. */
  readonly onChange: ((list: Draft) => void) | undefined;
  /** Sees that the server has the list as it stands, and gives its id. Absent if that is not allowed. */
  readonly keep: ((list: Draft) => Promise<string>) | undefined;
  /** More buttons, beside the title. */
  readonly children: ReactNode;
}

const EXPORTS = [
  ['anki', 'Anki', '-anki.txt'],
  ['quizlet', 'Quizlet', '-quizlet.txt'],
  ['csv', 'Spreadsheet', '.csv'],
] as const satisfies readonly (readonly [ListFormat, string, string])[];

function Uses({ list, id, isStale, keep }: Omit<Props, 'onChange' | 'children'>): ReactNode {
  const page = useQuery(JSON.stringify(['printed list', list]), async (signal) =>
    (await api().fetch(listRoutes.exportDraft, { body: list, query: { format: 'html' }, signal })).text(),
  );
  const html = page.loading || isStale ? undefined : page.data;
  const act = useAction((work: () => Promise<unknown>) => work());
  const open = (hrefFor: (query: QueryValues) => string): void =>
    act.run(async () =>
      navigate(hrefFor(keep ? { listId: await keep(list) } : { list: list.entries.map(({ lemma }) => lemma) })),
    );
  const isEmpty = list.entries.length === 0 || isStale;
  return (
    <>
      <div className="row">
        <Button
          look="primary"
          disabled={isEmpty}
          onClick={() => open((query) => tabHref(subjectOf([list.book]), 'puzzles', query))}
        >
          Make a sheet
        </Button>
        <Button
          look="primary"
          disabled={isEmpty}
          onClick={() => open((query) => hrefOf(['quiz', 'new'], { books: keep ? undefined : list.book, ...query }))}
        >
          Play with the class
        </Button>
        {keep && id === undefined && (
          <Button disabled={isEmpty} busy={act.busy} onClick={() => act.run(() => keep(list))}>
            Keep the list
          </Button>
        )}
        <Button disabled={html === undefined} onClick={() => print()}>
          <Icon name="print" />
          Print
        </Button>
        {EXPORTS.map(([format, label, ending]) => (
          <Button
            key={format}
            look="quiet"
            disabled={isEmpty}
            onClick={() =>
              act.run(() => download(listRoutes.exportDraft, { body: list, query: { format } }, list.title + ending))
            }
          >
            <Icon name="download" />
            {label}
          </Button>
        ))}
      </div>
      <ErrorNotice error={act.error ?? page.error} />
      <PrintedCopy html={html} waiting="The list is not ready yet. Print it when it is on the screen." />
    </>
  );
}

function AddWords({ list, onChange }: Readonly<{ list: Draft; onChange: (list: Draft) => void }>): ReactNode {
  const [typed, setTyped] = useState('');
  const [notices, setNotices] = useState<string[]>([]);
  const add = useAction(async () => {
    const words = typed.split(/[\s,;、，]+/).filter(Boolean);
    if (words.length === 0) return;
    const { entries, findings } = await api().call(wordRoutes.vocabulary, {
      params: { name: list.book },
      query: { list: words, limit: 'all' },
    });
    const isListed = ({ lemma }: ListEntry): boolean => list.entries.some((entry) => entry.lemma === lemma);
    const fresh = entries.filter((entry) => !isListed(entry)).map((entry) => listEntrySchema.parse(entry));
    const isFull = list.entries.length + fresh.length > LIST_LIMITS.entries;
    setNotices([
      ...findings.filter(({ code }) => code === 'not-in-text').map(({ detail }) => detail),
      ...entries.filter(isListed).map(({ lemma }) => `“${lemma}” is on the list already.`),
      ...(isFull ? [`A list holds at most ${LIST_LIMITS.entries} words.`] : []),
    ]);
    if (isFull) return;
    onChange({ ...list, entries: [...list.entries, ...fresh] });
    setTyped('');
  });
  return (
    <>
      <Form className="row class-controls" onSubmit={add.run}>
        <Field label="Add words">
          <input
            dir="auto"
            autoCapitalize="none"
            maxLength={2000}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <Button type="submit" busy={add.busy}>
          <Icon name="plus" />
          Add
        </Button>
      </Form>
      <ErrorNotice error={add.error} />
      {notices.length > 0 && <Notice>{notices.join(' ')}</Notice>}
    </>
  );
}

/** A word list, with all that a teacher can do to it and make of it. */
export function ListEditor({ onChange, children, ...props }: Props): ReactNode {
  const { list, id } = props;
  const [edited, setEdited] = useState<ListEntry>();
  const [struck, setStruck] = useState<{ entry: ListEntry; at: number }>();
  const setEntries = (entries: ListEntry[]): void => onChange?.({ ...list, entries });
  function strike(entry: ListEntry, at: number): void {
    setStruck({ entry, at });
    setEntries(list.entries.toSpliced(at, 1));
  }
  const language = list.language ?? undefined;
  return (
    <>
      <div className="row class-controls">
        <Field label="Title" hint={id && onChange && 'Kept on the server, with every change.'}>
          <input
            key={list.title}
            dir="auto"
            maxLength={LIST_LIMITS.title}
            readOnly={!onChange}
            defaultValue={list.title}
            onBlur={({ target }) =>
              ![list.title, ''].includes(target.value.trim()) && onChange?.({ ...list, title: target.value.trim() })
            }
          />
        </Field>
        {children}
      </div>
      <Uses {...props} />
      {list.entries.length === 0 && (
        <Empty title="No words here. Try another level or more chapters, or add your own." />
      )}
      <ol className="word-list" lang={language}>
        {list.entries.map((entry, at) => (
          <li key={entry.lemma}>
            <div dir="auto">
              <b>{entry.lemma}</b>{' '}
              <span className="hint" lang="en">
                {[entry.partOfSpeech, entry.firstChapter !== null && `chapter ${entry.firstChapter}`]
                  .filter(Boolean)
                  .join(', ')}
              </span>
              {entry.definition && <p>{entry.definition}</p>}
              {entry.sentence && <p className="example">{entry.sentence}</p>}
            </div>
            {onChange && (
              <div className="row" lang="en">
                <Button look="quiet" aria-label={`Change ${entry.lemma}`} onClick={() => setEdited(entry)}>
                  Change
                </Button>
                <Button
                  look="quiet"
                  aria-label={`Strike ${entry.lemma}`}
                  title="Strike"
                  onClick={() => strike(entry, at)}
                >
                  <Icon name="close" />
                </Button>
              </div>
            )}
          </li>
        ))}
      </ol>
      {struck && !list.entries.some(({ lemma }) => lemma === struck.entry.lemma) && (
        <Button
          look="quiet"
          className="put-back"
          onClick={() => setEntries(list.entries.toSpliced(struck.at, 0, struck.entry))}
        >
          Put back “{struck.entry.lemma}”
        </Button>
      )}
      {onChange && <AddWords list={list} onChange={onChange} />}
      {edited && (
        <EntryDialog
          entry={edited}
          language={language}
          onClose={() => setEdited(undefined)}
          onSave={(next) => setEntries(list.entries.map((entry) => (entry.lemma === next.lemma ? next : entry)))}
        />
      )}
    </>
  );
}
