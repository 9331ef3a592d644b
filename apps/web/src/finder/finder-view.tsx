import { ENGLISH, MAX_PATTERN_LENGTH } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { BookPicker } from '../books/book-picker';
import { type Address, hrefOf, listOf, optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { useDraft } from '../browser/use-draft';
import { Choice, Empty, Field, Page } from '../ui';
import { Evidence } from './evidence';
import { FoundWords } from './found-words';
import './finder.css';

const MODES = [
  ['letters', 'Letters'],
  ['anagram', 'Anagram'],
  ['pattern', 'Pattern'],
  ['check', 'Check'],
] as const;

const PROMPTS = {
  letters: { label: 'Your letters', hint: 'Words made of some or all of them. ? is a blank.', example: 'retain?' },
  anagram: { label: 'Letters to rearrange', hint: 'Words that use every one. ? is a blank.', example: 'listen' },
  pattern: { label: 'Shape of the word', hint: '? is one letter, and * is any number.', example: 'c?t*le' },
  check: { label: 'Word', hint: 'Whether the books have it, and in what sentence.', example: 'zeugma' },
};

export function FinderView({ address: { query } }: { readonly address: Address }): ReactNode {
  const mode = optionOf(MODES, query['mode']);
  const { label, hint, example } = PROMPTS[mode];
  const [typed, setTyped] = useDraft('q');
  const [typedLength, setTypedLength] = useDraft('length');
  const chosen = listOf(query['books']);
  const books = chosen.length > 0 ? chosen : [ENGLISH];
  const q = query['q']?.trim() ?? '';
  const hasLength = mode === 'letters' || mode === 'pattern';
  const length = (hasLength && Number(query['length'])) || undefined;

  function results(): ReactNode {
    if (q === '') {
      return (
        <Empty title="Words appear as you type.">
          <p>
            Try <a href={hrefOf(['words'], { ...query, q: example })}>{example}</a>
          </p>
        </Empty>
      );
    }
    return mode === 'check' ? (
      <Evidence word={q} books={books} />
    ) : (
      <FoundWords question={{ [mode]: q, length, books }} />
    );
  }

  return (
    <Page title="Word finder" lead="For a rack, an anagram or a crossword, in English or in the words of any book.">
      <div className="finder">
        <div className="card stack">
          <Choice
            label="Find by"
            hideLabel
            options={MODES}
            value={mode}
            onChange={(next) => changeQuery({ mode: next })}
          />
          <div className="finder-fields">
            <Field label={label} hint={hint}>
              <input
                dir="auto"
                autoCapitalize="none"
                autoComplete="off"
                spellCheck={false}
                maxLength={MAX_PATTERN_LENGTH}
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
              />
            </Field>
            {hasLength && (
              <Field label="Length">
                <input
                  inputMode="numeric"
                  placeholder="Any"
                  maxLength={2}
                  value={typedLength}
                  onChange={({ target }) => setTypedLength(target.value.replace(/\D/g, ''))}
                />
              </Field>
            )}
          </div>
          <details>
            <summary>
              Words from: <bdi>{books.join(', ')}</bdi>
            </summary>
            <BookPicker
              chapters
              hint="With none chosen, the English word list."
              value={chosen}
              onChange={(next) => changeQuery({ books: next })}
            />
          </details>
        </div>
        {results()}
      </div>
    </Page>
  );
}
