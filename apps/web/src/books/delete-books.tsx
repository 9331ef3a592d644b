import { bookRoutes, isProblem } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { api, refreshAnswers } from '../api/client';
import { useAction } from '../api/use-action';
import { Confirm, ErrorNotice, plural } from '../ui';

interface Props {
  readonly names: readonly string[];
  readonly onDeleted: () => void;
  readonly onClose: () => void;
}

async function deleteBook(name: string): Promise<void> {
  try {
    await api().call(bookRoutes.remove, { params: { name } });
  } catch (error) {
    if (!isProblem(error, 'unknown-book')) throw error;
  }
}

/** Asks, and then deletes. */
export function DeleteBooks({ names, onDeleted, onClose }: Props): ReactNode {
  const remove = useAction(async () => {
    for (const name of names) await deleteBook(name);
    onDeleted();
    refreshAnswers();
  });
  return (
    <Confirm
      title={`Delete ${names.length === 1 ? `“${names[0]!}”` : plural(names.length, 'book')}?`}
      action="Delete"
      busy={remove.busy}
      onConfirm={() => remove.run()}
      onClose={onClose}
    >
      {names.length > 1 && (
        <ul className="scroller named-books" aria-label="Books to delete" tabIndex={0}>
          {names.map((name) => (
            <li key={name}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
      <p>
        This holds for everyone who uses this library. Games under way go on. For seven days a book can be brought back,
        from “Recently deleted” at the foot of the library.
      </p>
      <ErrorNotice error={remove.error} />
    </Confirm>
  );
}
