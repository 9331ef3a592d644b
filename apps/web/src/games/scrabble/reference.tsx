import type { ScrabbleGame } from '@wordmill/contracts';
import { BLANK, STAR } from '@wordmill/scrabble';
import type { ReactNode } from 'react';
import { plural } from '../../ui';
import { premiumNames } from './board';
import { GameTile } from './pieces';
import { CHALLENGE_RULES } from './scoresheet';

interface Props {
  readonly game: ScrabbleGame;
}

/** The tiles that are in the bag or on somebody else's rack. */
export function UnseenTiles({ game: { unseen, bag, rules } }: Props): ReactNode {
  const collator = new Intl.Collator();
  const kinds = Object.keys(rules.tiles)
    .filter((tile) => rules.tiles[tile]!.count > 0)
    .sort((a, b) => Number(a === BLANK) - Number(b === BLANK) || collator.compare(a, b));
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
            <span className="unseen">{tile === BLANK ? 'Blank' : tile}: </span>
            {unseen[tile] ?? 0}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** How to lay tiles, and the rules of this game. */
export function Help({ game: { rules, house, books, hintsTaken } }: Props): ReactNode {
  const symbols = [STAR, ...Array.from('dtqDTQ')].filter((symbol) => rules.layout.some((row) => row.includes(symbol)));
  return (
    <div className="scrabble-help">
      <h2>Laying tiles</h2>
      <p>
        Tap the square where your word starts, then its tiles in order. Tap that square again for a word that runs down.
        You can also drag tiles, or tap a tile and then its square. Tap a laid tile to take it back.
      </p>
      <p>
        On a keyboard, choose a square with the arrows and type. <kbd>Space</kbd> turns, <kbd>Shift</kbd> uses a blank,{' '}
        <kbd>Backspace</kbd> takes a tile back, <kbd>Esc</kbd> takes all back and <kbd>Enter</kbd> plays.
      </p>
      <h2>This game</h2>
      <p>
        The first word covers the star, and every later one joins those on the board. A word counts if it is in{' '}
        <i>{books.join(' or ')}</i>. {CHALLENGE_RULES[rules.challenge].about}
      </p>
      <p>
        {rules.bonus > 0 && `Playing all ${rules.rackSize} tiles at once earns ${plural(rules.bonus, 'point')} more. `}
        The game ends when the bag is empty and a player has no tile left, or after six turns in a row without a score.
        {hintsTaken && ' Hints are free, but everybody sees how many you take.'}
      </p>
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
