import type { ReactNode } from 'react';
import { BookProgress, Progress } from '../books/book-progress';
import { wordCountOf } from '../books/facts';
import { booksHref } from '../books/links';
import { Button, Dialog, formatNumber, Icon, plural, someOf } from '../ui';
import { dismiss, isUnsent, nameOf, resend, type Upload, useUploads } from './uploads';

/** Of each kind of row; a folder may hold thousands of files. */
const MOST_SHOWN = 5;

const isEmpty = ({ stage }: Upload): boolean => stage.is === 'added' && stage.book.stats!.tokens === 0;

function Outcome({ upload }: { readonly upload: Upload }): ReactNode {
  const { stage } = upload;
  switch (stage.is) {
    case 'waiting':
    case 'taken':
      return <p className="hint">Waiting…</p>;
    case 'sending':
      return <Progress label="Sending" fraction={stage.fraction} />;
    case 'counting':
      return <BookProgress book={stage.book} />;
    case 'added':
      if (isEmpty(upload)) {
        return (
          <p className="failure" role="alert">
            Added, but it is empty: no word was found in it. Is it the right file?
          </p>
        );
      }
      return (
        <p className="hint">
          Added{nameOf(upload) !== upload.name && ' under a new name'}, with{' '}
          {plural(wordCountOf(stage.book.stats!), 'word')}. <a href={booksHref([stage.book.name])}>Open it</a>
        </p>
      );
    case 'failed':
      return (
        <p className="failure" role="alert">
          {stage.detail}
          {stage.passing && (
            <Button look="quiet" onClick={() => resend([upload], upload.ifTaken)}>
              Try again
            </Button>
          )}
        </p>
      );
  }
}

function Row({ upload }: { readonly upload: Upload }): ReactNode {
  const name = nameOf(upload);
  return (
    <li>
      <bdi>{name}</bdi>
      <Outcome upload={upload} />
      <Button
        look="quiet"
        aria-label={`${isUnsent(upload) ? 'Cancel' : 'Dismiss'} ${name}`}
        onClick={() => dismiss([upload])}
      >
        <Icon name="close" />
      </Button>
    </li>
  );
}

function AskToReplace({ taken }: { readonly taken: readonly Upload[] }): ReactNode {
  const one = taken.length === 1;
  const names = someOf(taken.map(({ name }) => name));
  return (
    <Dialog title={`Replace ${one ? names : plural(taken.length, 'book')}?`} onClose={() => dismiss(taken)}>
      <p>
        The library already has {one ? 'a book of that name' : names}. A text that is replaced cannot be brought back.
      </p>
      <div className="row end">
        <Button onClick={() => dismiss(taken)}>Cancel</Button>
        <Button onClick={() => resend(taken, 'rename')}>Keep both</Button>
        <Button look="danger" onClick={() => resend(taken, 'replace')}>
          Replace
        </Button>
      </div>
    </Dialog>
  );
}

/** How each file is faring. Every failure, empty file and change of name is listed. */
export function UploadList(): ReactNode {
  const uploads = useUploads();
  const at = (...stages: Upload['stage']['is'][]): Upload[] => uploads.filter(({ stage }) => stages.includes(stage.is));
  const [added, failed, taken] = [at('added'), at('failed'), at('taken')];
  const shown = new Set([
    ...failed,
    ...added.filter((upload) => isEmpty(upload) || nameOf(upload) !== upload.name),
    ...added.slice(-MOST_SHOWN),
    ...at('sending', 'counting', 'waiting').slice(0, MOST_SHOWN),
  ]);
  const unsent = uploads.filter(isUnsent);
  if (uploads.length === 0) return null;
  return (
    <section className="card uploads" aria-label="Uploads">
      <div className="row between">
        <p className="eyebrow" role="status">
          {formatNumber(added.length)} of {plural(uploads.length, 'file')} added
          {failed.length > 0 && `, ${formatNumber(failed.length)} failed`}
        </p>
        {uploads.length > 1 && (
          <Button look="quiet" onClick={() => dismiss(unsent.length > 0 ? unsent : uploads)}>
            {unsent.length > 0 ? 'Cancel the rest' : 'Dismiss all'}
          </Button>
        )}
      </div>
      <ul className="bare">{uploads.map((upload) => shown.has(upload) && <Row key={upload.id} upload={upload} />)}</ul>
      {/* Only once every name has been checked, so that the question does not change under the pointer. */}
      {taken.length > 0 && unsent.length === 0 && <AskToReplace taken={taken} />}
    </section>
  );
}
