import { LIST_LIMITS, type ListEntry, wordRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { useAnswer } from '../api/use-query';
import { Button, Dialog, Field, Form, Loaded } from '../ui';

interface Props {
  readonly entry: ListEntry;
  readonly language: string | undefined;
  readonly onSave: (entry: ListEntry) => void;
  readonly onClose: () => void;
}

/** Lets a teacher choose another of a word's senses, or write a meaning and a sentence of their own. */
export function EntryDialog({ entry, language, onSave, onClose }: Props): ReactNode {
  const [draft, setDraft] = useState(entry);
  const meaning = useAnswer(wordRoutes.meaning, { params: { word: entry.lemma }, query: { language } });
  function save(): void {
    const tidy = (text: string | null): string | null => (text?.trim() ? text.trim() : null);
    onSave({ ...draft, definition: tidy(draft.definition), sentence: tidy(draft.sentence) });
    onClose();
  }
  const written = (field: 'definition' | 'sentence'): object => ({
    dir: 'auto',
    rows: 2,
    maxLength: LIST_LIMITS[field],
    value: draft[field] ?? '',
    onChange: ({ target }: { target: HTMLTextAreaElement }) => setDraft({ ...draft, [field]: target.value }),
  });
  return (
    <Dialog title={<bdi>{entry.lemma}</bdi>} onClose={onClose}>
      <Form className="stack" onSubmit={save}>
        <Field label="Sentence" hint="Puzzles use it only if it has the word.">
          <textarea {...written('sentence')} />
        </Field>
        <Loaded query={meaning}>
          {({ senses }) =>
            senses.length > 0 && (
              <fieldset className="field sense-choice">
                <legend>Senses</legend>
                {senses.map((sense, i) => (
                  <label key={i}>
                    <input
                      type="radio"
                      name="sense"
                      checked={sense.definition === draft.definition}
                      onChange={() => setDraft({ ...draft, ...sense })}
                    />
                    <span>
                      <span className="hint">{sense.partOfSpeech}</span> {sense.definition}
                    </span>
                  </label>
                ))}
              </fieldset>
            )
          }
        </Loaded>
        <Field label="Meaning">
          <textarea {...written('definition')} />
        </Field>
        <div className="row end">
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" type="submit">
            Save
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
