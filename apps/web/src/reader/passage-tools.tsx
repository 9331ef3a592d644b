import { type Book, researchRoutes } from '@wordmill/contracts';
import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { useAnswer } from '../api/use-query';
import { useSharing } from '../api/use-sharing';
import { workOf } from '../books/facts';
import { passageHref } from '../books/links';
import { Meaning } from '../finder/meaning';
import { searchHref, subjectOf } from '../study/subject';
import { Button, CopyButton, Icon, plural } from '../ui';

/** Some text that the visitor has selected. */
export interface Passage {
  readonly text: string;
  /** Of the paragraph in which it begins. */
  readonly position: number;
  readonly chapters: readonly (string | undefined)[];
  readonly pages: readonly (string | undefined)[];
}

const PAUSE_MS = 150;
const LONGEST_PHRASE = 5;

/** The runs of text that a range holds some of. One that it only touches, as after a triple click, does not count. */
function runsIn(range: Range, article: HTMLElement): HTMLElement[] {
  const around = range.commonAncestorContainer;
  const block = (around instanceof Element ? around : around.parentElement)?.closest('[data-position]') ?? article;
  return [...block.querySelectorAll<HTMLElement>('.run')].filter((run) => {
    const text = run.firstChild;
    if (!(text instanceof Text) || !range.intersectsNode(text)) return false;
    const endsBefore = text === range.endContainer && range.endOffset === 0;
    return !endsBefore && !(text === range.startContainer && range.startOffset === text.length);
  });
}

function passageOf(selection: Selection, article: HTMLElement): Passage | undefined {
  const text = selection.toString().trim();
  const runs = text === '' ? [] : runsIn(selection.getRangeAt(0), article);
  if (runs.length === 0) return undefined;
  const ends = [runs[0]!, runs.at(-1)!];
  const paragraphs = ends.map((run) => run.closest<HTMLElement>('[data-position]')!.dataset);
  return {
    text,
    position: Number(paragraphs[0]!['position']),
    chapters: paragraphs.map((paragraph) => paragraph['chapter']),
    pages: ends.map((run) => run.dataset['page']),
  };
}

/** What is selected in the text. It outlasts the selection, which a tap on one of its tools would take away. */
export function usePassage(article: RefObject<HTMLElement | null>): [Passage | undefined, () => void] {
  const [passage, setPassage] = useState<Passage>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function look(): void {
      const selection = getSelection();
      if (selection && article.current?.contains(selection.anchorNode))
        setPassage(passageOf(selection, article.current));
    }
    function onChange(): void {
      clearTimeout(timer);
      timer = setTimeout(look, PAUSE_MS);
    }
    document.addEventListener('selectionchange', onChange);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('selectionchange', onChange);
    };
  }, [article]);
  function drop(): void {
    getSelection()?.removeAllRanges();
    setPassage(undefined);
  }
  return [passage, drop];
}

function spanOf(ends: Passage['pages'], one: string, many: string): string | undefined {
  const known = [...new Set(ends)].filter(Boolean);
  return known.length === 0 ? undefined : `${known.length === 1 ? one : many} ${known.join('–')}`;
}

/** `Jane Austen, Emma (1815), chapter 3, p. 41`, as far as those are known. */
function citationOf(book: Book, { chapters, pages }: Passage): string {
  const [title = book.name, author, year] = workOf(book);
  const work = year ? `${title} (${year})` : title;
  return [author, work, spanOf(chapters, 'chapter', 'chapters'), spanOf(pages, 'p.', 'pp.')].filter(Boolean).join(', ');
}

function Occurrences({ book, q }: { readonly book: Book; readonly q: string }): ReactNode {
  const query = { books: [book.name], q, limit: 1, context: 0 };
  const { data, loading } = useAnswer(researchRoutes.corpusConcordance, { query });
  return (
    <p role="status">
      <strong dir="auto">{q}</strong>
      {data && !loading && `: ${plural(data.total, 'time')} in this book`}.{' '}
      <a href={searchHref(subjectOf([book.name]), q)}>Concordance</a>
    </p>
  );
}

interface Props {
  readonly book: Book;
  readonly passage: Passage;
  readonly onSplit: (() => void) | undefined;
  readonly onClose: () => void;
}

/** What can be done with a selection. It stands at the foot of the screen, clear of a phone's own menu. */
export function PassageTools({ book, passage, onSplit, onClose }: Props): ReactNode {
  const { urlOf } = useSharing();
  const words = passage.text.slice(0, 200).match(/[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu) ?? [];
  return (
    <aside className="passage-tools" aria-label="The selected text">
      <div className="stack">
        {words.length > 0 && words.length <= LONGEST_PHRASE && <Occurrences book={book} q={words.join(' ')} />}
        {words.length === 1 && <Meaning word={words[0]} language={book.language} brief />}
        <div className="row">
          <CopyButton text={`“${passage.text}”\n— ${citationOf(book, passage)}`}>Copy with citation</CopyButton>
          <CopyButton text={urlOf(passageHref(book.name, passage.position))}>Copy its link</CopyButton>
          {onSplit && (
            <Button look="quiet" onClick={onSplit}>
              Begin a chapter here
            </Button>
          )}
        </div>
      </div>
      <Button look="quiet" aria-label="Close" onClick={onClose}>
        <Icon name="close" />
      </Button>
    </aside>
  );
}
