import { Problem, type ScrabbleOptions } from '@wordmill/contracts';
import { RACK_SIZE, TILE_LANGUAGES, type TileSet } from '@wordmill/scrabble';
import type { ReactNode } from 'react';
import { Field, Switch } from '../../ui';
import { bind, type FieldsProps, More, numberIn, VERBATIM } from '../setup/option-fields';
import type { Options, Plan } from '../setup/plan';
import { CHALLENGE_RULES } from './scoresheet';

const SIZES = [7, 9, 11, 13, 15, 17, 19, 21];

type TimeControl = Pick<ScrabbleOptions, 'clock' | 'daysPerMove'>;

const PACES: Readonly<Record<string, readonly [name: string, control: TimeControl]>> = {
  none: ['No clock', {}],
  blitz: ['Blitz: 3 minutes, and 2 seconds a move', { clock: { seconds: 180, increment: 2, overtime: 0 } }],
  rapid: ['Rapid: 10 minutes, and 1 of overtime', { clock: { seconds: 600, increment: 0, overtime: 60 } }],
  club: ['Club: 25 minutes, and 10 of overtime', { clock: { seconds: 1500, increment: 0, overtime: 600 } }],
  day: ['A day a move', { daysPerMove: 1 }],
  days: ['Three days a move', { daysPerMove: 3 }],
  week: ['A week a move', { daysPerMove: 7 }],
};

function timeControlOf({ pace, minutes, increment, overtime }: Options): TimeControl {
  const seconds = (text: string): number => Math.round(Number(text) * 60);
  return (
    PACES[pace]?.[1] ?? {
      clock: { seconds: seconds(minutes), increment: Number(increment), overtime: seconds(overtime) },
    }
  );
}

/** What a set of tiles is called. */
export const tileSetName = (tiles: Plan['tiles']): string =>
  tiles === 'book' ? 'From the book' : tiles.replace(/^./, (initial) => initial.toUpperCase());

function ClockFields(props: FieldsProps): ReactNode {
  const { clock } = timeControlOf(props.options);
  return (
    <>
      <Field label="Clock" hint={Boolean(clock?.overtime) && 'Each minute of overtime that is begun costs ten points.'}>
        <select {...bind(props, 'pace')}>
          {Object.entries(PACES).map(([value, [name]]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
          <option value="own">My own</option>
        </select>
      </Field>
      {props.options.pace === 'own' && (
        <div className="setup-pair">
          <Field label="Minutes each">
            <input type="number" required min={0.05} max={1440} step="any" {...bind(props, 'minutes')} />
          </Field>
          <Field label="Seconds added a move">
            <input type="number" min={0} max={3600} placeholder="0" {...bind(props, 'increment')} />
          </Field>
          <Field label="Minutes of overtime">
            <input type="number" min={0} max={1440} step="any" placeholder="0" {...bind(props, 'overtime')} />
          </Field>
        </div>
      )}
    </>
  );
}

function BoardAndTiles(props: FieldsProps): ReactNode {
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
            {(['english', ...TILE_LANGUAGES, 'book'] as const).map((tiles) => (
              <option key={tiles} value={tiles}>
                {tileSetName(tiles)}
              </option>
            ))}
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
        <Field
          label="Tiles, a letter a line"
          hint="The letter, how many there are, and its value. ? is the blank, and CH one tile."
        >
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

export function ScrabbleFields(props: FieldsProps): ReactNode {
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
      <ClockFields {...props} />
      {options.tiles === 'suited' && props.tiles !== 'english' && (
        <p className="hint">
          {props.tiles === 'book'
            ? 'The tiles are made from the book’s own letters.'
            : `Played with the official ${tileSetName(props.tiles)} tiles.`}
        </p>
      )}
      {props.seats.length > 2 && (
        <Switch checked={options.playOn} onChange={(playOn) => change({ playOn })}>
          The rest play on if one resigns
        </Switch>
      )}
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

const wordsIn = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

/** Reads one kind of tile a line: its letter, how many there are and what each is worth. */
function tileSetIn(text: string): TileSet {
  const tiles: Record<string, TileSet[string]> = {};
  for (const [index, line] of text.normalize('NFC').split('\n').entries()) {
    if (line.trim() === '') continue;
    const [, typed, count, value] = /^\s*([^\s,;]{1,3})[\s,;]+(\d+)[\s,;]+(\d+)\s*$/u.exec(line) ?? [];
    const where = `Line ${index + 1} of the tiles`;
    if (!typed) throw new Problem('bad-options', `${where} is not a letter, a count and a value, as in "A 9 1".`);
    const letter = typed === 'ß' ? 'ẞ' : typed.toUpperCase();
    if (letter in tiles) throw new Problem('bad-options', `${where} repeats ${letter}.`);
    tiles[letter] = { count: Number(count), value: Number(value) };
  }
  return tiles;
}

export function scrabbleOptions({ options, bookBonus, tiles: suited }: Plan): Partial<ScrabbleOptions> {
  const { rules, challenge, hints, tiles, size, playOn } = options;
  return {
    rules,
    challenge,
    hints,
    playOn,
    bookBonus,
    ...timeControlOf(options),
    tiles: tiles === 'own' ? tileSetIn(options.ownTiles) : tiles === 'suited' ? suited : tiles,
    ...(size === 'own' ? { layout: wordsIn(options.layout.replace(/[ \t]/g, '')) } : { size: Number(size) }),
    rackSize: numberIn(options.rackSize),
    bonus: numberIn(options.bonus),
    allow: wordsIn(options.allow),
    ban: wordsIn(options.ban),
  };
}
