import { checkBookName } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { Button, Dialog, Field, Form, Notice } from '../ui';

interface Props {
  readonly onAdd: (name: string, text: string) => void;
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
  return (
    <Dialog title="Paste a text" onClose={onClose}>
      <Form className="stack" onSubmit={() => name.ok && onAdd(name.value, text)}>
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
        <div className="row end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={!name.ok}>
            Add to the library
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
