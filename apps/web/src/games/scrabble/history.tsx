import type { ScrabbleEntry, ScrabbleGame } from '@wordmill/contracts';
import { tileLabel } from '@wordmill/scrabble';
import { type ReactNode, useState } from 'react';
import { Empty } from '../../ui';
import { nameOf } from '../table/standing';
import { BoardWord, Verdicts } from './board-card';
import { PlayedWord } from './pieces';
import { deedOf, type Play } from './scoresheet';

interface Props {
  readonly game: ScrabbleGame;
  readonly bearer: string | undefined;
}

export function Points({ score, total }: Pick<ScrabbleEntry, 'score' | 'total'>): ReactNode {
  return (
    <>
      <span className="move-score">{score > 0 ? `+${score}` : score < 0 ? `−${-score}` : ''}</span>
      <span className="move-total">
        <span className="unseen">total </span>
        {total}
      </span>
    </>
  );
}

function PlayLine({ game, bearer, play, isRecent }: Props & Readonly<{ play: Play; isRecent: boolean }>): ReactNode {
  // Each sentence takes a scan of the books, so those of older plays wait to be asked for.
  const [open, setOpen] = useState(isRecent);
  const inDoubt = game.challengeable.length > 0 && play === game.history.at(-1);
  const parts = [
    ...play.words.map(({ word, score }) => `${tileLabel(word)} ${score}`),
    ...(play.bonus > 0 ? [`full rack ${play.bonus}`] : []),
    ...(play.bookBonus ? [`the book’s word ${play.bookBonus}`] : []),
  ];
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="move">
        <span>
          <bdi className="move-player">{nameOf(game, play.seat)}</bdi>{' '}
          {play.withdrawn ? (
            <s>
              <PlayedWord {...play} />
            </s>
          ) : (
            <PlayedWord {...play} />
          )}
        </span>
        <Points {...play} />
      </summary>
      {open && (
        <div className="move-notes">
          {parts.length > 1 && <p className="hint">{parts.join(' + ')}</p>}
          {inDoubt && <p className="hint">Its sentence shows once it can no longer be challenged.</p>}
          {play.withdrawn && <p className="hint">It was challenged off the board.</p>}
          {!inDoubt &&
            !play.withdrawn &&
            [...new Set(play.words.map(({ word }) => word))].map((word) => (
              <BoardWord key={word} game={game} bearer={bearer} word={word} />
            ))}
        </div>
      )}
    </details>
  );
}

function OtherLine({ game, entry }: Readonly<{ game: ScrabbleGame; entry: ScrabbleEntry }>): ReactNode {
  return (
    <>
      <div className="move">
        <span>
          <bdi className="move-player">{nameOf(game, entry.seat)}</bdi> {deedOf(entry)}
        </span>
        <Points {...entry} />
      </div>
      {entry.type === 'challenge' && (
        <div className="move-notes">
          <Verdicts verdicts={entry.verdicts} />
        </div>
      )}
    </>
  );
}

/** The scoresheet, newest line first, with the sentence of the book that holds each word. */
export function History({ game, bearer }: Props): ReactNode {
  if (game.history.length === 0) {
    return <Empty title="No moves yet">Each word played shows here with its sentence from the book.</Empty>;
  }
  const firstRecent = game.history.length - game.players.length;
  const lines = game.history.map((entry, index) => (
    <li key={index}>
      {entry.type === 'play' ? (
        <PlayLine game={game} bearer={bearer} play={entry} isRecent={index >= firstRecent} />
      ) : (
        <OtherLine game={game} entry={entry} />
      )}
    </li>
  ));
  return (
    <ol className="bare moves" aria-label="Moves" reversed>
      {lines.reverse()}
    </ol>
  );
}
