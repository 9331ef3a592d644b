import { type Book, bookRoutes, type Chapter, type OutlineReply, parseChapters } from '@wordmill/contracts';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { z } from 'zod';
import { useAnswer } from '../api/use-query';
import { useMay } from '../api/use-role';
import { chapterLabel } from '../books/chapter-picker';
import { passageHref } from '../books/links';
import { remembered } from '../browser/remembered';
import { navigate } from '../browser/router';
import type { TabProps } from '../study/subject';
import { Button, ErrorNotice, Icon, Loading, Notice } from '../ui';
import { Contents, OutlineEditor } from './contents';
import { tokensOf } from './outline';
import { PassageTools, usePassage } from './passage-tools';
import { BookText } from './text';
import './reader.css';

const MOST_BOOKMARKS = 200;
const LONGEST_NEW_TITLE = 80;

/** Where the visitor last read in each book, the latest first. */
const bookmarks = remembered('bookmarks.1', z.array(z.tuple([z.string(), z.int().min(1)])), []);
/** The same for one step of the browser's history, so that Back and a reload return there too. */
const stepSchema = z.object({ position: z.int().min(1) });

function keepPlace(book: string, position: number): void {
  bookmarks.set([
    [book, position],
    ...bookmarks
      .get()
      .filter(([name]) => name !== book)
      .slice(0, MOST_BOOKMARKS - 1),
  ]);
  history.replaceState({ position }, '');
}

/** The token that an address names, or else the first of the chapters that it has chosen. */
function positionOf({ at, chapters: chosen }: TabProps['query'], chapters: readonly Chapter[]): number | undefined {
  const position = Math.trunc(Number(at));
  if (position >= 1) return position;
  const choice = parseChapters(chosen ?? '');
  return choice && !choice.except ? chapters.find(({ number }) => number === choice.from)?.position : undefined;
}

function Step({
  book,
  to,
  way,
}: Readonly<{ book: string; to: Chapter | undefined; way: 'previous' | 'next' }>): ReactNode {
  if (!to) return <span className="button quiet" />;
  return (
    <a className="button quiet" href={passageHref(book, to.position)} aria-label={`The ${way} chapter`}>
      <Icon name={way} />
    </a>
  );
}

function Reader({
  book,
  outline,
  query,
}: Readonly<{ book: Book; outline: OutlineReply; query: TabProps['query'] }>): ReactNode {
  const { name } = book;
  const { chapters } = outline;
  const tokens = tokensOf(chapters);
  const asked = positionOf(query, chapters);
  const isLost = asked !== undefined && asked > Math.max(1, tokens);
  const mark = isLost ? undefined : Math.trunc(Number(query['mark'])) || undefined;
  const [opensAt] = useState(() => {
    const left = mark ? undefined : stepSchema.safeParse(history.state).data?.position;
    const position = left ?? asked ?? bookmarks.get().find(([other]) => other === name)?.[1];
    return position !== undefined && position <= tokens ? position : undefined;
  });
  const [here, setHere] = useState(opensAt ?? 1);
  const [dialog, setDialog] = useState<'contents' | 'editor'>();
  const [added, setAdded] = useState<{ position: number; title: string }>();
  const [jumps, setJumps] = useState(0);
  const article = useRef<HTMLElement>(null);
  const [passage, dropPassage] = usePassage(article);
  const mayCorrect = useMay('writer') && !book.builtIn;
  const index = chapters.findLastIndex(({ position }) => position <= here);
  const current = chapters[index];
  const percent = Math.floor((100 * (here - 1)) / Math.max(1, tokens));
  // Whatever comes next in this place starts at its top.
  useLayoutEffect(() => () => scrollTo(0, 0), []);

  function move(position: number): void {
    setHere(position);
    keepPlace(name, position);
  }

  function edit(chapter?: typeof added): void {
    setAdded(chapter);
    setDialog('editor');
    dropPassage();
  }

  // The chapters that the address names may be other ones now, or gone.
  const stay = (): void => navigate(passageHref(name, here), { replace: true });

  const shared = { book: name, outline, current, onClose: () => setDialog(undefined) };
  return (
    // A link to the address that is already shown changes nothing by itself, though the visitor has read on from there.
    <div
      className="reader"
      onClick={({ target }) => (target as Element).closest('a')?.hash === location.hash && setJumps(jumps + 1)}
    >
      <nav className="reader-bar" aria-label="Chapters">
        <Step book={name} to={chapters[index - 1]} way="previous" />
        <Button look="quiet" aria-haspopup="dialog" onClick={() => setDialog('contents')}>
          <Icon name="list" />
          <span className="unseen">Contents: </span>
          <bdi>{current && chapters.length > 1 ? chapterLabel(current) : name}</bdi>
        </Button>
        <span className="hint">{percent}%</span>
        <Step book={name} to={chapters[index + 1]} way="next" />
      </nav>
      {isLost && <Notice>The book has no such place. It may have been replaced since the link was made.</Notice>}
      <BookText
        key={jumps}
        ref={article}
        book={book}
        position={jumps > 0 && !isLost ? asked : opensAt}
        mark={mark}
        onMove={move}
      />
      {passage && (
        <PassageTools
          book={book}
          passage={passage}
          onSplit={
            mayCorrect
              ? () => edit({ ...passage, title: passage.text.split('\n')[0]!.slice(0, LONGEST_NEW_TITLE) })
              : undefined
          }
          onClose={dropPassage}
        />
      )}
      {dialog === 'contents' && (
        <Contents {...shared} percent={percent} onEdit={mayCorrect ? () => edit() : undefined} />
      )}
      {dialog === 'editor' && <OutlineEditor {...shared} added={added} onSaved={stay} />}
    </div>
  );
}

/** `#/books/a.txt/read?at=81204&mark=2`. Without `at`, it opens where the visitor left off. */
export function ReadTab({ subject, query }: TabProps): ReactNode {
  const book = subject.book!;
  const { data, error, reload } = useAnswer(bookRoutes.chapters, { params: { name: book.name } });
  if (!data) return error ? <ErrorNotice error={error} retry={reload} /> : <Loading />;
  return <Reader key={JSON.stringify([query, data.chapters])} book={book} outline={data} query={query} />;
}
