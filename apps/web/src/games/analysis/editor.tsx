import { type Board as Rows, emptyBoard, formatCoordinate, type Replay } from '@wordmill/scrabble';
import { type ReactNode, useState } from 'react';
import { Button, Field, Form } from '../../ui';
import type { Cursor } from '../scrabble/draft';
import { VERBATIM } from '../setup/option-fields';
import { tilesIn, writeAt } from './position';

interface Props {
  readonly rules: Replay['rules'];
  readonly board: Rows;
  readonly cursor: Cursor | undefined;
  readonly onChange: (board: Rows) => void;
}

/** Sets up any position, on a phone too, where the board brings up no keyboard. */
export function Editor({ rules, board, cursor, onChange }: Props): ReactNode {
  const [word, setWord] = useState('');
  const [fault, setFault] = useState<string>();

  function put(): void {
    const tiles = tilesIn(word, rules, 'word');
    const next = cursor && tiles && writeAt(board, cursor, tiles);
    if (next) {
      onChange(next);
      setWord('');
    }
    const reason = !cursor
      ? 'Tap its first square.'
      : tiles
        ? 'It runs off the board.'
        : 'These tiles cannot spell it.';
    setFault(next ? undefined : reason);
  }

  return (
    <Form className="stack" onSubmit={put}>
      <Field
        label={cursor ? `Word to put at ${formatCoordinate(cursor)}` : 'Word to put on the board'}
        hint="Tap its first square, and again for down. In HORn the small letter is a blank."
      >
        <input required value={word} onChange={({ target }) => setWord(target.value)} {...VERBATIM} />
      </Field>
      {fault && <p role="alert">{fault}</p>}
      <div className="row">
        <Button type="submit">Put it there</Button>
        <Button look="quiet" disabled={!cursor} onClick={() => onChange(writeAt(board, cursor!)!)}>
          Empty the square
        </Button>
        <Button look="quiet" onClick={() => onChange(emptyBoard(rules.layout))}>
          Empty the board
        </Button>
      </div>
    </Form>
  );
}
