import type { ScrabbleGame } from '@wordmill/contracts';
import { BLANK, STAR, tileLabel } from '@wordmill/scrabble';
import type { ReactNode } from 'react';
import { plural } from '../../ui';
import { booksText } from '../table/wording';
import { premiumNames } from './board';
import { clockFace } from './clock';
import { GameTile, inAlphabetOrder } from './pieces';
import { CHALLENGE_RULES } from './scoresheet';

interface Props {
  readonly game: ScrabbleGame;
}

/** The tiles that are in the bag or on somebody else's rack. */
export function UnseenTiles({ game: { unseen, bag, rules } }: Props): ReactNode {
  const kinds = inAlphabetOrder(Object.keys(rules.tiles).filter((tile) => rules.tiles[tile]!.count > 0));
  const total = Object.values(unseen).reduce((sum, count) => sum + count, 0);
  return (
    <div className="stack">
      <p className="hint">
        {plural(total, 'tile')} unseen: {bag} in the bag and {total - bag} on racks.
      </p>
      <ul className="bare unseen-tiles" aria-label="Unseen tiles">
        {kinds.map((tile) => (
          <li key={tile} data-none={!unseen[tile] || undefined}>
            <GameTile tile={tile} tiles={rules.tiles} />
            <span className="unseen">{tile === BLANK ? 'Blank' : tileLabel(tile)}: </span>
            {unseen[tile] ?? 0}
          </li>
        ))}
      </ul>
    </div>
  );
}

function timeText(control: NonNullable<ScrabbleGame['timeControl']>): string {
  if ('daysPerMove' in control)
    return `Whoever takes more than ${plural(control.daysPerMove, 'day')} over a move loses.`;
  const { seconds, increment, overtime } = control;
  const gain = increment > 0 ? `, and gains ${plural(increment, 'second')} with each move` : '';
  const over =
    overtime > 0 ? `Each minute begun beyond that costs ten points, and at −${clockFace(overtime * 1000)}` : 'At 0:00';
  return `Each player has ${clockFace(seconds * 1000)}${gain}. ${over} the game is lost.`;
}

/** How to lay tiles, and the rules of this game. */
export function Help({ game: { rules, house, books, hintsTaken, words, timeControl } }: Props): ReactNode {
  const symbols = [STAR, ...Array.from('dtqDTQ')].filter((symbol) => rules.layout.some((row) => row.includes(symbol)));
  return (
    <div className="scrabble-help">
      <h2>Laying tiles</h2>
      <p>
        Tap the square where your word starts, then its tiles in order. Tap that square again for a word that runs down.
        You can also drag tiles, or tap a tile and then its square. Tap a laid tile to take it back, and a word on the
        board for its meaning.
      </p>
      <p>
        On a keyboard, choose a square with the arrows and type the whole word. <kbd>Space</kbd> turns, <kbd>Shift</kbd>{' '}
        uses a blank, <kbd>Backspace</kbd> takes a tile back, <kbd>Esc</kbd> takes all back and <kbd>Enter</kbd> plays.
      </p>
      <h2>This game</h2>
      <p>
        The first word covers the star, and every later one joins those on the board. A word counts if it is in{' '}
        <i>{booksText(books, 'disjunction')}</i>
        {words === 'fair' && ', unless it is a name, a numeral or an abbreviation'}.{' '}
        {CHALLENGE_RULES[rules.challenge].about}
      </p>
      <p>
        {rules.bonus > 0 && `Playing all ${rules.rackSize} tiles at once earns ${plural(rules.bonus, 'point')} more. `}
        The game ends when the bag is empty and a player has no tile left, or after six turns in a row without a score.
        {hintsTaken && ' Hints are free, but everybody sees how many you take.'}
      </p>
      {rules.bookBonus ? (
        <p>
          A main word of four letters or more that is in <i>{books[0]}</i> earns {plural(rules.bookBonus, 'point')}{' '}
          more, and its tiles get a green corner.
        </p>
      ) : null}
      {timeControl && <p>{timeText(timeControl)}</p>}
      {house.allow.length > 0 && <p>Also allowed: {house.allow.join(', ')}.</p>}
      {house.ban.length > 0 && <p>Banned: {house.ban.join(', ')}.</p>}
      <p>
        A coloured square counts{' '}
        {rules.premiums === 'once' ? 'only when it is first covered' : 'every time, except the star'}:
      </p>
      <ul className="bare legend">
        {symbols.map((symbol) => (
          <li key={symbol}>
            <span className="square" data-premium={symbol} data-mark={premiumNames(symbol)!.short} aria-hidden="true" />
            {premiumNames(symbol)!.long}
          </li>
        ))}
      </ul>
    </div>
  );
}
