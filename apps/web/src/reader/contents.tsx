import { bookRoutes, type Chapter, type Correction, type OutlineReply } from '@wordmill/contracts';
import { Fragment, type ReactNode, useState } from 'react';
import { api, refreshAnswers } from '../api/client';
import { useAction } from '../api/use-action';
import { chapterLabel } from '../books/chapter-picker';
import { passageHref } from '../books/links';
import { Button, Dialog, ErrorNotice, Form, formatNumber } from '../ui';
import { join, renumber, split, tokensOf } from './outline';

interface Props {
  readonly book: string;
  readonly outline: OutlineReply;
  /** The entry that is being read. */
  readonly current: Chapter | undefined;
  readonly onClose: () => void;
}

/** The dialog opens after its parts are there, so this waits a frame. */
function showFirst(element: HTMLElement | null): void {
  if (!element) return;
  requestAnimationFrame(() => {
    element.focus();
    element.scrollIntoView({ block: 'center' });
  });
}

interface ContentsProps extends Props {
  /** How much of the book lies before the reader's place. */
  readonly percent: number;
  readonly onEdit?: () => void;
}

/** The chapters, and a slider for a book that has none or long ones. */
export function Contents({ book, outline: { chapters }, current, percent, onClose, onEdit }: ContentsProps): ReactNode {
  const [wanted, setWanted] = useState(percent);
  return (
    <Dialog title="Contents" onClose={onClose}>
      <ol className="bare scroller contents">
        {chapters.map((chapter, at) => (
          <Fragment key={at}>
            {chapter.part && chapter.part !== chapters[at - 1]?.part && (
              <li className="eyebrow" dir="auto">
                {chapter.part}
              </li>
            )}
            <li>
              <a
                ref={chapter === current ? showFirst : undefined}
                href={passageHref(book, chapter.position)}
                aria-current={chapter === current ? 'location' : undefined}
                onClick={onClose}
              >
                <bdi>{chapterLabel(chapter)}</bdi>
                <span className="hint">{formatNumber(chapter.tokens)} words</span>
              </a>
            </li>
          </Fragment>
        ))}
      </ol>
      <div className="reader-seek">
        <input
          type="range"
          max={99}
          aria-label="Place in the book, in per cent"
          value={wanted}
          onChange={({ target }) => setWanted(target.valueAsNumber)}
        />
        <a href={passageHref(book, 1 + Math.floor((wanted * tokensOf(chapters)) / 100))} onClick={onClose}>
          Go to {wanted}%
        </a>
      </div>
      <div className="row between">
        {onEdit && (
          <Button look="quiet" onClick={onEdit}>
            Correct the outline
          </Button>
        )}
        <Button onClick={onClose}>Close</Button>
      </div>
    </Dialog>
  );
}

interface EditorProps extends Props {
  /** A chapter to begin at once. */
  readonly added?: Readonly<{ position: number; title: string }>;
  readonly onSaved: () => void;
}

/** Renames, renumbers and joins chapters. Nothing changes until it is saved. */
export function OutlineEditor({ book: name, outline, current, added, onSaved, onClose }: EditorProps): ReactNode {
  const [entries, setEntries] = useState<Correction>(() => (added ? split(outline.chapters, added) : outline.chapters));
  const save = useAction(async (chapters?: Correction) => {
    if (chapters) await api().call(bookRoutes.correctChapters, { params: { name }, body: { chapters } });
    else await api().call(bookRoutes.resetChapters, { params: { name } });
    onClose();
    onSaved();
    refreshAnswers();
  });
  return (
    <Dialog title="Correct the outline" onClose={onClose}>
      <Form className="stack" onSubmit={() => save.run(entries)}>
        <p className="hint">
          Later chapters follow a number that you change; a preface needs none. To split a chapter, select the first
          words of the new one in the text, and choose “Begin a chapter here”.
        </p>
        <ol className="bare scroller outline-entries">
          {entries.map(({ number, title, position }, at) => (
            <li key={position}>
              <input
                aria-label={`Number of entry ${at + 1}`}
                inputMode="numeric"
                maxLength={6}
                placeholder="–"
                value={number ?? ''}
                onChange={({ target }) =>
                  setEntries(renumber(entries, at, Number(target.value.replace(/\D/g, '')) || null))
                }
              />
              <input
                ref={position === (added ?? current)?.position ? showFirst : undefined}
                aria-label={`Title of entry ${at + 1}`}
                dir="auto"
                maxLength={300}
                value={title}
                onChange={({ target }) => setEntries(entries.with(at, { ...entries[at]!, title: target.value }))}
              />
              <Button
                look="quiet"
                disabled={at === 0}
                aria-label={`Join entry ${at + 1} to the one before`}
                onClick={() => setEntries(join(entries, at))}
              >
                Join ↑
              </Button>
            </li>
          ))}
        </ol>
        <ErrorNotice error={save.error} />
        <div className="row end">
          {outline.corrected && (
            <Button look="quiet" busy={save.busy} onClick={() => save.run()}>
              Undo every correction
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" busy={save.busy}>
            Save
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
