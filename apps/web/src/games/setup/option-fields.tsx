import type { GameKindName } from '@wordmill/contracts';
import { RACK_SIZE } from '@wordmill/scrabble';
import type { ReactNode } from 'react';
import { Choice, Field, Switch } from '../../ui';
import { CHALLENGE_RULES } from '../scrabble/challenge-rules';
import type { Options } from './plan';

interface Props {
  readonly options: Options;
  readonly change: (some: Partial<Options>) => void;
}

type TextOption = { [Name in keyof Options]: Options[Name] extends string ? Name : never }[keyof Options];

const SIZES = [7, 9, 11, 13, 15, 17, 19, 21];
const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', autoComplete: 'off', spellCheck: false } as const;

/** Ties an `input`, `select` or `textarea` to an option. */
function bind(
  { options, change }: Props,
  name: TextOption,
): { value: string; onChange: (event: { target: { value: string } }) => void } {
  return { value: options[name], onChange: ({ target }) => change({ [name]: target.value }) };
}

function More({ children, ...props }: Props & { readonly children?: ReactNode }): ReactNode {
  return (
    // A field that the browser refuses must be in sight.
    <details onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>More options</summary>
      <div className="stack">
        {children}
        <Field label="Seed" hint="The same seed deals the same game, so a class can share one.">
          <input maxLength={200} {...VERBATIM} {...bind(props, 'seed')} />
        </Field>
      </div>
    </details>
  );
}

function BoardAndTiles(props: Props): ReactNode {
  const { options } = props;
  return (
    <>
      <div className="setup-pair">
        <Field label="Board">
          <select {...bind(props, 'size')}>
            {SIZES.map((size) => (
              <option key={size} value={size}>
                {size} × {size}
              </option>
            ))}
            <option value="own">My own</option>
          </select>
        </Field>
        <Field label="Tiles">
          <select {...bind(props, 'tiles')}>
            <option value="suited">Automatic</option>
            <option value="english">English</option>
            <option value="book">From the book</option>
            <option value="own">My own</option>
          </select>
        </Field>
      </div>
      {options.size === 'own' && (
        <Field
          label="Squares, a row a line"
          hint="A full stop is plain. d, t and q multiply a letter by 2, 3 and 4; D, T and Q a word. * is the star."
        >
          <textarea className="setup-code" rows={9} wrap="off" required {...VERBATIM} {...bind(props, 'layout')} />
        </Field>
      )}
      {options.tiles === 'own' && (
        <Field label="Tiles, a letter a line" hint="The letter, how many there are, and its value. ? is the blank.">
          <textarea
            className="setup-code"
            rows={6}
            required
            placeholder={'A 9 1\nB 2 3\n? 2 0'}
            {...VERBATIM}
            {...bind(props, 'ownTiles')}
          />
        </Field>
      )}
    </>
  );
}

function ScrabbleFields(props: Props): ReactNode {
  const { options, change } = props;
  const classroom = options.rules === 'classroom';
  return (
    <>
      <Field
        label="Rules"
        hint={classroom && 'No blanks, no bonus for a full rack, and premium squares count every time.'}
      >
        <select {...bind(props, 'rules')}>
          <option value="standard">Standard</option>
          <option value="classroom">Classroom</option>
        </select>
      </Field>
      <Field label="Words that are not in the books" hint={CHALLENGE_RULES[options.challenge].about}>
        <select {...bind(props, 'challenge')}>
          {Object.entries(CHALLENGE_RULES).map(([value, { name }]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <Switch checked={options.hints} onChange={(hints) => change({ hints })}>
        Allow hints
      </Switch>
      <More {...props}>
        <BoardAndTiles {...props} />
        <div className="setup-pair">
          <Field label="Tiles on a rack">
            <input type="number" min={RACK_SIZE.min} max={RACK_SIZE.max} placeholder="7" {...bind(props, 'rackSize')} />
          </Field>
          <Field label="Full-rack bonus">
            <input type="number" min={0} max={1000} placeholder={classroom ? '0' : '50'} {...bind(props, 'bonus')} />
          </Field>
        </div>
        <Field label="Also allow these words">
          <textarea rows={2} {...VERBATIM} {...bind(props, 'allow')} />
        </Field>
        <Field label="Ban these words">
          <textarea rows={2} {...VERBATIM} {...bind(props, 'ban')} />
        </Field>
      </More>
    </>
  );
}

function ShuffleFields(props: Props): ReactNode {
  const { options, change } = props;
  return (
    <>
      <Choice
        label="Points to win"
        options={[10, 20, 40, 60].map((points) => [points, String(points)])}
        value={options.target}
        onChange={(target) => change({ target })}
      />
      <Switch checked={options.turns === 'keep'} onChange={(keep) => change({ turns: keep ? 'keep' : 'alternate' })}>
        Whoever scores keeps the turn
      </Switch>
      <div className="setup-pair">
        <Field label="Fewest letters">
          <input type="number" min={2} max={options.maxLength || 20} placeholder="4" {...bind(props, 'minLength')} />
        </Field>
        <Field label="Most letters">
          <input type="number" min={2} max={20} placeholder="8" {...bind(props, 'maxLength')} />
        </Field>
      </div>
      <More {...props} />
    </>
  );
}

function LadderFields(props: Props): ReactNode {
  const { options, change } = props;
  return (
    <>
      <Choice
        label="The two words"
        options={[
          ['puzzle', 'Surprise me'],
          ['own', 'I will choose'],
        ]}
        value={options.words}
        onChange={(words) => change({ words })}
      />
      {options.words === 'own' ? (
        <div className="setup-pair">
          <Field label="From">
            <input required placeholder="cold" {...VERBATIM} {...bind(props, 'from')} />
          </Field>
          <Field label="To">
            <input required placeholder="warm" {...VERBATIM} {...bind(props, 'to')} />
          </Field>
        </div>
      ) : (
        <div className="setup-pair">
          <Field label="Letters">
            <input type="number" min={2} max={12} placeholder="4" {...bind(props, 'length')} />
          </Field>
          <Field label="Steps">
            <input type="number" min={1} max={30} placeholder="4" {...bind(props, 'steps')} />
          </Field>
        </div>
      )}
      <p className="hint">Climb alone, or add players for a race. The computer can finish a ladder at any time.</p>
      <More {...props} />
    </>
  );
}

const FIELDS = { scrabble: ScrabbleFields, shuffle: ShuffleFields, ladder: LadderFields };

/** The rules that can be chosen for one kind of game. */
export function OptionFields({ kind, ...props }: Props & { readonly kind: GameKindName }): ReactNode {
  const Fields = FIELDS[kind];
  return <Fields {...props} />;
}
