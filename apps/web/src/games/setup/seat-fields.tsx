import { GAME_LIMITS } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { Button, Icon } from '../../ui';
import type { SeatPlan } from './plan';

const WHO: Readonly<Record<SeatPlan['who'], string>> = {
  here: 'This device',
  invited: 'Invite by link',
  easy: 'Computer, easy',
  medium: 'Computer, medium',
  hard: 'Computer, hard',
};

interface Props {
  readonly seats: readonly SeatPlan[];
  readonly fewest: number;
  readonly onChange: (seats: readonly SeatPlan[]) => void;
}

/** Who sits where. */
export function SeatFields({ seats, fewest, onChange }: Props): ReactNode {
  const change = (index: number, some: Partial<SeatPlan>): void =>
    onChange(seats.with(index, { ...seats[index]!, ...some }));
  return (
    <fieldset className="field">
      <legend>Players</legend>
      <ol className="bare seat-plans">
        {seats.map(({ who, name }, index) => (
          <li key={index}>
            <select
              aria-label={`Player ${index + 1}`}
              value={who}
              onChange={({ target }) => change(index, { who: target.value as SeatPlan['who'] })}
            >
              {Object.entries(WHO).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
            {who === 'here' && (
              <input
                aria-label={`Nickname of player ${index + 1}`}
                placeholder="Nickname"
                autoComplete="off"
                maxLength={GAME_LIMITS.nameLength}
                value={name}
                onChange={({ target }) => change(index, { name: target.value })}
              />
            )}
            {seats.length > fewest && (
              <Button
                look="quiet"
                aria-label={`Remove player ${index + 1}`}
                onClick={() => onChange(seats.toSpliced(index, 1))}
              >
                <Icon name="close" />
              </Button>
            )}
          </li>
        ))}
      </ol>
      <div className="row between">
        {seats.length < GAME_LIMITS.seats && (
          <Button look="quiet" onClick={() => onChange([...seats, { who: 'here', name: '' }])}>
            <Icon name="plus" /> Add a player
          </Button>
        )}
        {seats.length > 1 && <p className="hint">The first begins.</p>}
      </div>
    </fieldset>
  );
}
