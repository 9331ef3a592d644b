import { checkBookName } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/use-action';
import { Button, Dialog, ErrorNotice, Field, Form, Notice } from '../ui';
import { type NewBook, standingOf } from './add-book';

interface Props {
  readonly onAdd: (book: NewBook) => void;
  readonly onClose: () => void;
}

/** The opening words of a text. */
function nameFor(text: string): string {
  const words = text.slice(0, 400).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]{0,19}/gu) ?? [];
  const name = checkBookName(words.slice(0, 5).join(' '));
  return name.ok ? name.value : 'Pasted text';
}

export function PasteDialog({ onAdd, onClose }: Props): ReactNode {
  const [text, setText] = useState('');
  const [typedName, setTypedName] = useState('');
  const name = checkBookName(typedName.trim() || nameFor(text));
  const [taken, setTaken] = useState<string>();
  const hand = (chosen: string, ifTaken: NewBook['ifTaken']): void =>
    onAdd({ name: chosen, file: new Blob([text]), ifTaken });
  // The dialog holds the only copy of the text, so it stays open until the name is settled.
  const add = useAction(async (chosen: string) => {
    if ((await standingOf(chosen)) === 'taken') setTaken(chosen);
    else hand(chosen, 'ask');
  });
  return (
    <Dialog title="Paste a text" onClose={onClose}>
      <Form className="stack" onSubmit={() => name.ok && add.run(name.value)}>
        <Field label="Text">
          <textarea rows={9} dir="auto" required value={text} onChange={({ target }) => setText(target.value)} />
        </Field>
        <Field label="Name">
          <input
            dir="auto"
            placeholder={nameFor(text)}
            value={typedName}
            onChange={({ target }) => setTypedName(target.value)}
          />
        </Field>
        {!name.ok && <Notice tone="bad">{name.error.detail}</Notice>}
        {name.ok && name.value === taken && (
          <Notice tone="bad">
            <p>The library already has a book named “{taken}”. Choose another name, or:</p>
            <div className="row">
              <Button onClick={() => hand(taken, 'rename')}>Keep both</Button>
              <Button look="danger" onClick={() => hand(taken, 'replace')}>
                Replace
              </Button>
            </div>
          </Notice>
        )}
        <ErrorNotice error={add.error} />
        <div className="row end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={!name.ok} busy={add.busy}>
            Add to the library
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
