import {
  excerptName,
  type KeptList,
  LIST_LIMITS,
  listDraftSchema,
  listRoutes,
  stemOf,
  wordRoutes,
} from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { api, asProblem } from '../api/client';
import { useAction } from '../api/use-action';
import { useAnswer } from '../api/use-query';
import { useMay } from '../api/use-role';
import { describeChapters } from '../books/chapter-picker';
import { formatDate } from '../books/facts';
import { optionOf } from '../browser/address';
import { remembered, useRemembered } from '../browser/remembered';
import { changeQuery, navigate } from '../browser/router';
import { type Subject, subjectOf, tabHref, type TabProps } from '../study/subject';
import { Button, Choice, Confirm, ErrorNotice, Loaded, Notice, plural, QuerySwitch } from '../ui';
import { bandsOf, LevelChoice } from './level';
import { type Draft, ListEditor } from './list-editor';
import './classroom.css';

const SIZES = [
  [15, '15'],
  [10, '10'],
  [20, '20'],
  [30, '30'],
] as const;

/** The last suggested list that was changed and not kept, with the question that it answered. */
const unkept = remembered('list.1', z.object({ question: z.string(), list: listDraftSchema }).nullable(), null);

const hrefOfList = ({ id, book }: Pick<KeptList, 'id' | 'book'>): string =>
  tabHref(subjectOf([book]), 'list', { listId: id });

function KeptLists({ subject }: Readonly<{ subject: Subject }>): ReactNode {
  const { data } = useAnswer(listRoutes.all, { query: { book: subject.book!.name, limit: 1000 } });
  if (!data?.lists.length) return null;
  return (
    <details>
      <summary>{plural(data.lists.length, 'kept list')}</summary>
      <ul className="kept-lists">
        {data.lists
          .toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt))
          .map((list) => (
            <li key={list.id}>
              <a href={hrefOfList(list)} dir="auto">
                {list.title}
              </a>{' '}
              <span className="hint">
                {plural(list.words, 'word')}, {formatDate(list.updatedAt)}
              </span>
            </li>
          ))}
      </ul>
    </details>
  );
}

/** The words that Wordmill would teach. Changes stay in this browser until the list is kept. */
function Suggested({ subject, query }: TabProps): ReactNode {
  const { book, chapters } = subject;
  const [size, isNew] = [optionOf(SIZES, query['size']), chapters !== undefined && query['new'] === 'true'];
  const request = {
    params: { name: book!.name },
    query: { chapters, limit: size, new: isNew, ...bandsOf(query['level']) },
  };
  const vocabulary = useAnswer(wordRoutes.vocabulary, request);
  const [question, changed] = [JSON.stringify([book!.hash, request]), useRemembered(unkept)];
  const mayKeep = useMay('writer');

  async function keep(list: Draft): Promise<string> {
    const kept = await api().call(listRoutes.create, { body: list });
    unkept.set(null);
    navigate(hrefOfList(kept), { replace: true });
    return kept.id;
  }

  const title = [stemOf(book!.name), chapters && describeChapters(chapters)].filter(Boolean).join(', ');
  const about = {
    title: title.slice(0, LIST_LIMITS.title),
    book: excerptName(book!.name, chapters),
    language: book!.language ?? null,
  };
  return (
    <>
      <KeptLists subject={subject} />
      <div className="row class-controls">
        <LevelChoice subject={subject} level={query['level']} />
        <Choice
          label="Words"
          options={SIZES.toSorted(([a], [b]) => a - b)}
          value={size}
          onChange={(next) => changeQuery({ size: next })}
        />
        {chapters && (
          <QuerySwitch name="new" on="true">
            New in these chapters
          </QuerySwitch>
        )}
      </div>
      <Loaded query={vocabulary} waiting="Choosing the words…">
        {({ entries, notices }) => (
          <>
            {notices.map((notice) => (
              <Notice key={notice}>{notice}</Notice>
            ))}
            <ListEditor
              list={changed?.question === question ? changed.list : listDraftSchema.parse({ ...about, entries })}
              isStale={vocabulary.loading}
              onChange={(list) => unkept.set({ question, list })}
              keep={mayKeep ? keep : undefined}
            >
              {changed?.question === question && (
                <Button look="quiet" onClick={() => unkept.set(null)}>
                  Undo my changes
                </Button>
              )}
            </ListEditor>
          </>
        )}
      </Loaded>
    </>
  );
}

/** A list on the server, to which each change is sent at once, in order. */
function Kept({
  subject,
  kept: { id, updatedAt, ...first },
}: Readonly<{ subject: Subject; kept: KeptList }>): ReactNode {
  const [{ list, sent }, setState] = useState({ list: first, sent: Promise.resolve() });
  const [failure, setFailure] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const mayKeep = useMay('writer');

  function change(next: Draft): Promise<void> {
    const sending = sent.then(() => api().call(listRoutes.replace, { params: { id }, body: next }));
    const settled = sending.then(
      () => setFailure(undefined),
      (error: unknown) => setFailure(asProblem(error).detail),
    );
    setState({ list: next, sent: settled });
    return sending.then(() => undefined);
  }

  const remove = useAction(async () => {
    await api().call(listRoutes.remove, { params: { id } });
    navigate(tabHref(subject, 'list'), { replace: true });
  });
  const onChange = (next: Draft): void => void change(next).catch(() => undefined);
  return (
    <>
      {failure && (
        <Notice tone="bad">
          <p>Your last change is not kept. {failure}</p>
          <Button onClick={() => onChange(list)}>Try again</Button>
        </Notice>
      )}
      <ListEditor
        list={list}
        id={id}
        onChange={mayKeep ? onChange : undefined}
        keep={() => (mayKeep ? change(list) : sent).then(() => id)}
      >
        <a className="button quiet" href={tabHref(subject, 'list')}>
          New list
        </a>
        {mayKeep && (
          <Button look="quiet" onClick={() => setAsking(true)}>
            Delete the list
          </Button>
        )}
      </ListEditor>
      {isAsking && (
        <Confirm
          title="Delete this list?"
          action="Delete"
          busy={remove.busy}
          onConfirm={remove.run}
          onClose={() => setAsking(false)}
        >
          <p>The meanings and sentences that you wrote for it go too.</p>
          <ErrorNotice error={remove.error} />
        </Confirm>
      )}
    </>
  );
}

/** The teacher's word list for some chapters: the suggested one, or the kept one that the address names. */
export function ListTab({ subject, query }: TabProps): ReactNode {
  const { listId } = query;
  const kept = useAnswer(listRoutes.get, listId === undefined ? undefined : { params: { id: listId } });
  if (listId === undefined) return <Suggested subject={subject} query={query} />;
  return <Loaded query={kept}>{(list) => <Kept key={list.id} subject={subject} kept={list} />}</Loaded>;
}
