import { decode, encode, LETTERS } from '@wordmill/cipher';
import { type AnswerOf, cipherRoutes, ENGLISH } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { useAnswer } from '../api/use-query';
import { useSharing } from '../api/use-sharing';
import { BookPicker } from '../books/book-picker';
import { type Address, hrefOf, listOf, optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { useDebounced } from '../browser/use-debounced';
import { useDraft } from '../browser/use-draft';
import { Button, Choice, CopyButton, Field, Icon, Loaded, NeedsKey, Notice, Page, Switch } from '../ui';
import { AlphabetStrip, Candidates, KeySlider, wrapped } from './keys';
import './cipher.css';

const MODES = [
  ['encode', 'Encode'],
  ['decode', 'Decode'],
  ['crack', 'Crack'],
] as const;
const UPPERCASE = 'Move uppercase letters too';
const USUAL_KEY = '3';
/** The key is plain long before this many characters, so no more are sent or put in a link. */
const SAMPLE_LENGTH = 2000;

type Doubt = NonNullable<AnswerOf<typeof cipherRoutes.crack>['finding']>;

/** The server's advice about capitals names an option of the API. This names the switch. */
function doubtOf({ code, detail, capitals }: Doubt): string {
  if (!capitals) return detail;
  if (code === 'nothing-moves') return `Nothing in the message moves unless “${UPPERCASE}” is on, so every key fits.`;
  const cause = code === 'unsure' ? 'More than one key could be right.' : 'No key makes much sense of it.';
  return `${cause} If the capitals moved too, switch on “${UPPERCASE}”.`;
}

/** A link to an encoded message. It holds no key, and opens without the library's. */
function PuzzleLink({ text, uppercase }: { readonly text: string; readonly uppercase: boolean }): ReactNode {
  const { urlOf, local } = useSharing();
  if (text.length > SAMPLE_LENGTH) return <p className="hint">This is too long for a puzzle link.</p>;
  const href = hrefOf(['cipher'], { mode: 'decode', key: 0, uppercase: String(uppercase), text });
  return (
    <>
      <CopyButton text={text && urlOf(href)}>Copy as a puzzle link</CopyButton>
      {local && text && (
        <p className="hint">
          The link works on this computer only. To send it to someone, open Wordmill by its address on the network, or
          have its host set a public address.
        </p>
      )}
    </>
  );
}

/** The message is kept out of the address, and so out of the browser's history, unless a link brought it. */
function Cipher({ query }: Pick<Address, 'query'>): ReactNode {
  const mode = optionOf(MODES, query['mode']);
  const books = listOf(query['books']);
  const [message, setMessage] = useState(query['text'] ?? '');
  const [typedKey, setTypedKey] = useDraft('key', USUAL_KEY);
  const [picked, setPicked] = useState<{ sample: string; key: number }>();
  // A message all in capitals can only mean that they move.
  const uppercase = query['uppercase']
    ? query['uppercase'] === 'true'
    : /^[^a-z]*[A-Z]{2}[^a-z]*$/.test(message.slice(0, SAMPLE_LENGTH));

  const sample = useDebounced(message.slice(0, SAMPLE_LENGTH));
  const body = { message: sample, uppercase, books: books.length > 0 ? books : undefined, limit: LETTERS };
  const cracking = useAnswer(cipherRoutes.crack, mode === 'crack' && sample.trim() ? { body } : undefined);
  const cracked = picked?.sample === sample ? picked.key : cracking.data?.candidates[0]?.key;
  const key = mode === 'crack' ? cracked : wrapped(Number(typedKey));
  const result = key === undefined ? '' : (mode === 'encode' ? encode : decode)(message, key, { uppercase });
  const plain = mode === 'encode' ? message : result;

  // A key that was found goes along. Key 0 only says that the message was no secret.
  const changeTask = (next: string): void => changeQuery({ mode: next, key: key === 0 ? typedKey : (key ?? typedKey) });

  function turnRound(): void {
    setMessage(result);
    changeQuery({ mode: mode === 'encode' ? 'decode' : 'encode', key });
  }

  return (
    <Page
      title="Cipher"
      lead="Step each letter along the alphabet, as Caesar did. It is a puzzle, and keeps nothing safe."
    >
      <div className="row between">
        <Choice label="Task" hideLabel options={MODES} value={mode} onChange={changeTask} />
        <Switch checked={uppercase} onChange={(on) => changeQuery({ uppercase: String(on) })}>
          {UPPERCASE}
        </Switch>
      </div>
      <div className="card stack">
        {mode !== 'crack' && <KeySlider value={key ?? 0} onChange={(next) => setTypedKey(String(next))} />}
        {mode === 'crack' && (
          <p className="key-found" role="status">
            {key === undefined ? (
              'Give a secret message, and its key is found for you.'
            ) : (
              <>
                Key <strong>{key}</strong>
              </>
            )}
          </p>
        )}
        <AlphabetStrip step={key ?? 0} plain={uppercase ? plain.toLowerCase() : plain} />
      </div>
      <div className="cipher-texts">
        <Field label={mode === 'encode' ? 'Plain message' : 'Secret message'}>
          <textarea
            rows={5}
            spellCheck={false}
            autoCapitalize="none"
            placeholder="Type or paste here…"
            value={message}
            onChange={({ target }) => setMessage(target.value)}
          />
        </Field>
        <div className="stack">
          <Field label={mode === 'encode' ? 'Encoded' : 'Decoded'}>
            <textarea rows={5} readOnly value={result} />
          </Field>
          <div className="row">
            <CopyButton text={result} />
            <Button disabled={result === ''} onClick={turnRound}>
              <Icon name="swap" />
              Swap
            </Button>
            {mode === 'encode' && <PuzzleLink text={result} uppercase={uppercase} />}
          </div>
        </div>
      </div>
      {mode === 'crack' && (
        <NeedsKey because="Cracking is done by the server, which has a key. Without it, choose Decode and try the keys yourself.">
          <Loaded query={cracking} waiting="Trying every key…">
            {({ candidates, finding }) => (
              <>
                {finding && <Notice>{doubtOf(finding)}</Notice>}
                <Candidates
                  candidates={candidates}
                  chosen={key ?? 0}
                  onChoose={(next) => setPicked({ sample, key: next })}
                />
              </>
            )}
          </Loaded>
          <BookPicker
            label="Not in English? Choose a book in its language"
            value={books}
            except={[ENGLISH]}
            onChange={(next) => changeQuery({ books: next })}
          />
        </NeedsKey>
      )}
    </Page>
  );
}

export function CipherView({ address: { query } }: { readonly address: Address }): ReactNode {
  return <Cipher key={query['text']} query={query} />;
}
