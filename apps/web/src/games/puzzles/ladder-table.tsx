import type { LadderGame } from '@wordmill/contracts';
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { Confirm, plural } from '../../ui';
import { lettersOf, TileWord } from '../parts/tile';
import { Tool } from '../parts/tool';
import { Scoreboard } from '../table/scoreboard';
import { nameOf, standingText } from '../table/standing';
import type { TableProps } from '../table/table';
import { WordForm } from './word-form';
import './puzzles.css';

type Props = TableProps<LadderGame>;

const STATUS_NOTES = { climbing: undefined, arrived: 'Arrived', 'gave-up': 'Gave up' } as const;

function Rungs({ path, label }: Readonly<{ path: readonly string[]; label: string }>): ReactNode {
  return (
    <ol className="bare rungs" aria-label={label}>
      {path.map((word, index) => (
        <li key={index}>
          <TileWord word={word} after={path[index - 1]} />
        </li>
      ))}
    </ol>
  );
}

function Climb({ game, seats, mover, myTurn }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [givingUp, setGivingUp] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const { seat, steps, hint, current, costs } = game;
  const isClimbing = seat !== null && game.climbers[seat]!.status === 'climbing';
  const isRace = game.players.length > 1;

  // A long ladder pushes the field off the screen.
  useEffect(() => {
    if (document.activeElement === field.current) field.current?.scrollIntoView({ block: 'nearest' });
  }, [steps]);

  function remark(): string {
    if (!isClimbing) return isRace ? 'Every ladder is shown when the race is over.' : '';
    if (hint !== null) return `Try “${hint}”.`;
    return myTurn ? `Change one letter of “${current}”.` : `${standingText(game, seats)}.`;
  }

  return (
    <>
      <Rungs path={game.path} label="The ladder so far" />
      {isClimbing && (
        <WordForm
          ref={field}
          label="Next word"
          action="Step"
          value={typed}
          onChange={setTyped}
          canSend={myTurn}
          busy={mover.sending === 'step'}
          onSend={() => mover.send({ type: 'step', word: typed }, () => setTyped(''))}
        />
      )}
      <div className="table-talk">
        <p role="status" data-tone={mover.failed && 'bad'}>
          {mover.failed?.problem.detail ?? remark()}
        </p>
      </div>
      {current !== game.target && (
        <p className="ladder-target">
          <span className="eyebrow">Get to</span> <TileWord word={game.target} />
        </p>
      )}
      {isClimbing && (
        <div className="puzzle-tools">
          <Tool look="quiet" icon="undo" disabled={!myTurn || steps === 0} onClick={() => mover.send({ type: 'undo' })}>
            Undo
          </Tool>
          <Tool
            look="quiet"
            icon="hint"
            disabled={!myTurn || game.shortest === null}
            onClick={() => mover.send({ type: 'hint' })}
          >
            Hint
          </Tool>
          <Tool
            look="quiet"
            icon="reveal"
            disabled={!myTurn}
            busy={mover.sending === 'solve'}
            onClick={() => setGivingUp(true)}
          >
            Solve it
          </Tool>
        </div>
      )}
      {isClimbing && (
        <p className="hint">
          A hint costs {plural(costs.hint, 'point')}. Each step beyond the fewest costs {costs.step}.
          {costs.undo > 0 && ` An undo costs ${costs.undo}.`}
        </p>
      )}
      {givingUp && (
        <Confirm
          title="Let the computer finish?"
          action="Solve it"
          onClose={() => setGivingUp(false)}
          onConfirm={() => {
            setGivingUp(false);
            mover.send({ type: 'solve' });
          }}
        >
          <p>It takes a shortest way from “{current}”, and you score nothing.</p>
        </Confirm>
      )}
    </>
  );
}

function Ladders({ game }: { readonly game: LadderGame }): ReactNode {
  const { climbers, solution, shortest, costs } = game;
  const isMatched = climbers.some(({ path }) => path?.join() === solution?.join());
  return (
    <div className="ladders">
      {climbers.map(({ path, status, steps, hints, undos }, seat) => (
        <figure key={seat}>
          <figcaption>
            <bdi>{nameOf(game, seat)}</bdi>
            <span className="hint">
              {status === 'arrived' ? plural(steps, 'step') : status === 'gave-up' ? 'Gave up' : 'On the way'}
              {status === 'arrived' && steps === shortest && ', the fewest'}
              {hints > 0 && `, ${plural(hints, 'hint')}`}
              {costs.undo > 0 && undos > 0 && `, ${undos} undone`}
            </span>
          </figcaption>
          <Rungs path={path ?? []} label={`Ladder of ${nameOf(game, seat)}`} />
        </figure>
      ))}
      {solution && !isMatched && (
        <figure>
          <figcaption>
            A shortest ladder <span className="hint">{plural(solution.length - 1, 'step')}</span>
          </figcaption>
          <Rungs path={solution} label="A shortest ladder" />
        </figure>
      )}
    </div>
  );
}

/** Word Step, alone or as a race. */
export function LadderTable(props: Props): ReactNode {
  const { game, seats, curtain, result } = props;
  const { status, climbers, shortest } = game;
  const steps = (seat: number): ReactNode => (
    <>
      {climbers[seat]!.steps} <small>{climbers[seat]!.steps === 1 ? 'step' : 'steps'}</small>
    </>
  );
  return (
    <div className="puzzle">
      <Scoreboard
        game={game}
        seats={seats}
        figureOf={status === 'over' ? undefined : steps}
        noteOf={(seat) => STATUS_NOTES[climbers[seat]!.status]}
      />
      {result}
      {curtain}
      {status !== 'waiting' && !curtain && (
        <section className="card puzzle-card" style={{ '--letters': lettersOf(game.start).length } as CSSProperties}>
          <h2 className="eyebrow">
            {game.start} to {game.target} · {shortest === null ? 'no ladder' : `${plural(shortest, 'step')} at best`}
          </h2>
          {status === 'over' ? <Ladders game={game} /> : <Climb key={game.seat} {...props} />}
        </section>
      )}
    </div>
  );
}

export function ladderEnding({ climbers, shortest }: LadderGame): string {
  if (climbers.some(({ status }) => status === 'arrived')) {
    return climbers.length > 1 ? 'The fewest steps and hints win.' : '';
  }
  if (shortest === null) return 'No ladder joins these words.';
  return climbers.length > 1 ? 'Nobody reached the top.' : 'The computer finished the ladder.';
}
