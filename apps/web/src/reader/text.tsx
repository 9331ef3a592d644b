import { type Book, bookRoutes, type Paragraph, type TextPage, type TextQuery } from '@wordmill/contracts';
import { memo, type ReactNode, type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { api } from '../api/client';
import { useAction } from '../api/use-action';
import { useQuery } from '../api/use-query';
import { passageHref } from '../books/links';
import { Empty, ErrorNotice, Loading, MoreButton } from '../ui';
import { keepsItsLines, runsOf } from './typeset';

/** How many paragraphs lead up to a marked one. */
const LEAD = 3;
/** What lies higher than this is under the reader's bar, in pixels. */
const TOP_OF_TEXT = 80;
const PAUSE_MS = 200;
/** The next page is fetched once the end of the text is this near. */
const SCREENS_AHEAD = 3;

function Block({ book, paragraph }: { readonly book: Book; readonly paragraph: Paragraph }): ReactNode {
  const { position, chapter, heading, text } = paragraph;
  const Tag = heading ? 'h2' : 'p';
  return (
    <Tag
      dir="auto"
      data-position={position}
      data-chapter={chapter}
      className={keepsItsLines(text) ? 'lines' : undefined}
    >
      <a className="anchor" href={passageHref(book.name, position)} tabIndex={-1} aria-hidden="true" />
      {runsOf(paragraph, book.format === 'text').map(({ text, italic, marked, page, turnsPage }, at) => {
        const Run = marked ? 'mark' : italic ? 'em' : 'span';
        return (
          <Run
            key={at}
            className="run"
            data-italic={italic || undefined}
            data-page={page}
            data-turn={turnsPage || undefined}
          >
            {text}
          </Run>
        );
      })}
    </Tag>
  );
}

const Page = memo(function Page({ book, page }: { readonly book: Book; readonly page: TextPage }): ReactNode {
  return page.paragraphs.map((paragraph, at) => <Block key={at} book={book} paragraph={paragraph} />);
});

const blocksIn = (article: HTMLElement | null): HTMLElement[] => [...(article?.children ?? [])] as HTMLElement[];
const positionOf = (block: HTMLElement): number => Number(block.dataset['position']);

interface Props {
  readonly book: Book;
  /** The token to open at; without one, the first page, and the screen stays where it is. */
  readonly position: number | undefined;
  readonly mark: number | undefined;
  readonly ref: RefObject<HTMLElement | null>;
  /** Told of the paragraph at the top of the screen. */
  readonly onMove: (position: number) => void;
}

/** A book's text around one place. Only a page of it is fetched at a time, so a book's size makes no difference. */
export function BookText({ book, position, mark, ref, onMove }: Props): ReactNode {
  const read = (query: Partial<TextQuery>, signal?: AbortSignal): Promise<TextPage> =>
    api().call(bookRoutes.text, { params: { name: book.name }, query, signal });
  const opening = useQuery(JSON.stringify(['text', book.name, book.hash, position, mark]), async (signal) => {
    const page = await read({ position, mark }, signal);
    return mark && page.previous ? [await read({ cursor: page.previous, limit: LEAD }, signal), page] : [page];
  });
  const [before, setBefore] = useState<readonly TextPage[]>([]);
  const [after, setAfter] = useState<readonly TextPage[]>([]);
  const pages = [...before, ...(opening.data ?? []), ...after];
  const [previous, next] = [pages[0]?.previous, pages.at(-1)?.next];

  const readOn = useAction(async () => {
    const page = await read({ cursor: next! });
    // At once, or the next scroll would ask for this page again.
    flushSync(() => setAfter([...after, page]));
  });
  const readBack = useAction(async () => {
    const page = await read({ cursor: previous! });
    const [first] = blocksIn(ref.current);
    const top = first?.getBoundingClientRect().top ?? 0;
    flushSync(() => setBefore([page, ...before]));
    scrollBy(0, (first?.getBoundingClientRect().top ?? 0) - top);
  });

  const isOpen = opening.data !== undefined;
  useLayoutEffect(() => {
    if (!isOpen || position === undefined) return;
    const marked = ref.current?.querySelector('mark');
    const blocks = blocksIn(ref.current);
    const block =
      blocks.find((each) => positionOf(each) === position) ?? blocks.findLast((each) => positionOf(each) < position);
    (marked ?? block)?.scrollIntoView({ block: marked ? 'center' : 'start' });
  }, [isOpen, position, ref]);

  const onRest = useEffectEvent(() => {
    const top = blocksIn(ref.current).find((block) => block.getBoundingClientRect().bottom > TOP_OF_TEXT);
    if (top) onMove(positionOf(top));
  });
  const onNearEnd = useEffectEvent(() => {
    const isNear = (ref.current?.getBoundingClientRect().bottom ?? Infinity) < SCREENS_AHEAD * innerHeight;
    if (isNear && next && !readOn.error) readOn.run();
  });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function onScroll(): void {
      onNearEnd();
      clearTimeout(timer);
      timer = setTimeout(() => onRest(), PAUSE_MS);
    }
    addEventListener('scroll', onScroll);
    return () => {
      clearTimeout(timer);
      removeEventListener('scroll', onScroll);
    };
  }, []);

  if (!isOpen) return opening.error ? <ErrorNotice error={opening.error} retry={opening.reload} /> : <Loading />;
  if (!next && pages.every(({ paragraphs }) => paragraphs.length === 0)) return <Empty title="This book is empty." />;
  return (
    <>
      <MoreButton more={previous ? readBack : undefined}>What comes before</MoreButton>
      <article ref={ref} className="book-text" lang={book.language}>
        {pages.map((page) => (
          <Page key={page.next} book={book} page={page} />
        ))}
      </article>
      <MoreButton more={next ? readOn : undefined}>Read on</MoreButton>
    </>
  );
}
