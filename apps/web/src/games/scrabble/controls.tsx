import type { ScrabbleGame, ScrabbleMove } from '@wordmill/contracts';
import { secureRandom, shuffled } from '@wordmill/kernel';
import { place, tileLabel, withTileIds, writeTiles } from '@wordmill/scrabble';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui';
import { Tool } from '../parts/tool';
import type { Mover } from '../table/use-mover';
import { AskDialog, ExchangeDialog, type Hint, HintDialog, passWarning } from './dialogs';
import { type ChangeDraft, type Draft, layPlay, recall } from './draft';
import { CHALLENGE_RULES } from './scoresheet';

interface Props {
  readonly game: ScrabbleGame;
  readonly mover: Mover;
  readonly draft: Draft;
  readonly change: ChangeDraft;
  /** What the laid tiles score, if they make a play. */
  readonly score: number | undefined;
  readonly onPlay: () => void;
  readonly zoomed: boolean;
  readonly onZoom: () => void;
}

/** The buttons under the rack. */
export function Controls({ game, mover, draft, change, score, onPlay, zoomed, onZoom }: Props): ReactNode {
  const [asking, setAsking] = useState<'exchange' | 'pass' | 'hint'>();
  // Looking at the same hints again is not counted again.
  const [given, setGiven] = useState<{ line: number; hints: readonly Hint[] }>();
  const hints = given?.line === game.history.length ? given.hints : undefined;
  const can = (action: ScrabbleGame['actions'][number]): boolean => game.actions.includes(action);
  const close = (): void => setAsking(undefined);

  function send(move: ScrabbleMove): void {
    close();
    change(recall);
    mover.send(move);
  }

  function askForHints(): void {
    setAsking('hint');
    if (hints) return;
    mover.send({ type: 'hint' }, (outcome) => {
      if ('hints' in outcome) setGiven({ line: game.history.length, hints: withTileIds(outcome.hints ?? []) });
    });
  }

  function tryHint(hint: Hint): void {
    const placed = place(game.board, hint, game.rules);
    if (placed.ok) change((now) => layPlay(now, placed.value.tiles, game.rules.tiles));
    close();
  }

  function shuffle(): void {
    change((now) => ({ ...now, held: shuffled(now.held, secureRandom()) }));
  }

  return (
    <div className="scrabble-controls" data-laying={draft.laid.length > 0 || undefined}>
      <Tool icon="shuffle" onClick={shuffle}>
        Shuffle
      </Tool>
      <Tool icon="recall" disabled={draft.laid.length === 0} onClick={() => change(recall)}>
        Recall
      </Tool>
      <Tool icon={zoomed ? 'zoom-out' : 'zoom-in'} aria-pressed={zoomed} onClick={onZoom}>
        Zoom
      </Tool>
      {game.hintsTaken && (
        <Tool icon="hint" disabled={!can('hint')} busy={mover.sending === 'hint'} onClick={askForHints}>
          Hint
        </Tool>
      )}
      <Tool
        icon="exchange"
        disabled={!can('exchange')}
        busy={mover.sending === 'exchange'}
        onClick={() => setAsking('exchange')}
      >
        Exchange
      </Tool>
      <Tool icon="pass" disabled={!can('pass')} busy={mover.sending === 'pass'} onClick={() => setAsking('pass')}>
        Pass
      </Tool>
      <Button
        look="primary"
        disabled={!can('play') || score === undefined}
        busy={mover.sending === 'play'}
        onClick={onPlay}
      >
        Play {score}
      </Button>

      {asking === 'hint' && hints && <HintDialog hints={hints} onChoose={tryHint} onClose={close} />}
      {asking === 'exchange' && (
        <ExchangeDialog
          held={draft.held}
          tiles={game.rules.tiles}
          onExchange={(tiles) => send({ type: 'exchange', tiles: writeTiles(tiles) })}
          onClose={close}
        />
      )}
      {asking === 'pass' && (
        <AskDialog title="Pass your turn?" action="Pass" onAgree={() => send({ type: 'pass' })} onClose={close}>
          {can('play') ? passWarning(game) : 'That accepts the last play and ends the game.'}
        </AskDialog>
      )}
    </div>
  );
}

/** Disputes the play just made, after saying what that may cost. */
export function ChallengeButton({ game, mover }: Pick<Props, 'game' | 'mover'>): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button busy={mover.sending === 'challenge'} onClick={() => setAsking(true)}>
        Challenge
      </Button>
      {asking && (
        <AskDialog
          title={`Challenge ${tileLabel(game.challengeable.join(', '))}?`}
          action="Challenge"
          onAgree={() => {
            setAsking(false);
            mover.send({ type: 'challenge' });
          }}
          onClose={() => setAsking(false)}
        >
          {`If the books lack a word, the play comes off the board. ${CHALLENGE_RULES[game.rules.challenge].about}`}
        </AskDialog>
      )}
    </>
  );
}
