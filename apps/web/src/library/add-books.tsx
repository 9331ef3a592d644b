import { bookNameOfFile, type BookOptions } from '@wordmill/contracts';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Button, Field, Icon, Notice, Switch } from '../ui';
import type { NewBook } from './add-book';
import { useDroppedFiles } from './dropped-files';
import { PasteDialog } from './paste-dialog';
import { enqueue } from './uploads';

interface OptionsProps {
  readonly options: BookOptions;
  readonly onChange: (options: BookOptions) => void;
}

function ReadingOptions({ options, onChange }: OptionsProps): ReactNode {
  const field = (name: 'language' | 'encoding'): ReactElement<{ id?: string }> => (
    <input
      placeholder="Detected"
      autoCapitalize="none"
      onChange={({ target }) => onChange({ ...options, [name]: target.value.trim() || undefined })}
    />
  );
  return (
    <details>
      <summary>Reading options</summary>
      <div className="reading-options">
        <Field label="Language" hint="Such as French, or fr">
          {field('language')}
        </Field>
        <Field label="Encoding" hint="Such as windows-1252">
          {field('encoding')}
        </Field>
        <Switch
          checked={options.boilerplate === 'keep'}
          onChange={(keep) => onChange({ ...options, boilerplate: keep ? 'keep' : 'skip' })}
        >
          Count Project Gutenberg’s header and licence
        </Switch>
      </div>
    </details>
  );
}

/** Where files are dropped or chosen, and text is pasted. */
export function AddBooks(): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [options, setOptions] = useState<BookOptions>({ boilerplate: 'skip' });
  const [pasting, setPasting] = useState(false);
  const [complaint, setComplaint] = useState<string>();

  function addFiles(files: readonly File[]): void {
    setComplaint(files.length === 0 ? 'That folder holds no files.' : undefined);
    enqueue(files.map((file) => ({ name: bookNameOfFile(file.name), file, options, ifTaken: 'ask' })));
  }

  function addText(book: NewBook): void {
    setPasting(false);
    enqueue([{ ...book, options: { ...options, encoding: undefined } }]);
  }

  const held = useDroppedFiles((files) => {
    files.then(addFiles, () => setComplaint('That folder could not be read. Choose its files instead.'));
  });

  return (
    <section className="drop-zone" data-held={held} aria-label="Add books">
      <div className="row between">
        <div>
          <h2>{held ? 'Let go to add them' : 'Add a book'}</h2>
          <p className="hint">Drop files or a folder here: text, EPUB, PDF, Word, RTF, ODT, HTML, subtitles or ZIP.</p>
        </div>
        <div className="row">
          <Button look="primary" onClick={() => chooser.current!.click()}>
            <Icon name="upload" />
            Choose files
          </Button>
          <Button onClick={() => setPasting(true)}>Paste text</Button>
        </div>
      </div>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) addFiles([...target.files]);
          // Or the same file could not be chosen again.
          target.value = '';
        }}
      />
      <ReadingOptions options={options} onChange={setOptions} />
      {complaint && <Notice tone="bad">{complaint}</Notice>}
      {pasting && <PasteDialog onAdd={addText} onClose={() => setPasting(false)} />}
    </section>
  );
}
