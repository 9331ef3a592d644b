import {
  ENGLISH,
  type ScrabbleEntry,
  type ScrabbleGame,
  scrabbleRoutes,
  type ScrabbleVerdict,
} from '@wordmill/contracts';
import { facesOf, type TileSet } from '@wordmill/scrabble';
import { type ReactNode, useState } from 'react';
import { useAnswer } from '../../api/use-query';
import { Empty, ErrorNotice } from '../../ui';
import { PlayedWord } from './pieces';
import { deedOf } from './scoresheet';

interface Props {
  readonly game: ScrabbleGame;
  readonly bearer: string | undefined;
}

type Play = Extract<ScrabbleEntry, { type: 'play' }>;

function Sentence({
  word,
  evidence,
  tiles,
}: Pick<ScrabbleVerdict, 'word' | 'evidence'> & { readonly tiles: TileSet }): ReactNode {
  if (!evidence) return <p className="hint">No book has {word}.</p>;
  const isWord = (text: string): boolean => facesOf(text.normalize('NFKC'), tiles) === word;
  if (evidence.book === ENGLISH || isWord(evidence.quote.trim())) {
    return (
      <p className="hint">
        {word} is listed in <i>{evidence.book}</i>.
      </p>
    );
  }
  return (
    <figure className="quotation">
      <blockquote dir="auto">
        {evidence.quote
          .split(/([\p{L}\p{M}]+)/u)
          .map((part, index) => (isWord(part) ? <mark key={index}>{part}</mark> : part))}
      </blockquote>
      <figcaption>{evidence.book}</figcaption>
    </figure>
  );
}

function Quotation({ game, bearer, word }: Props & { readonly word: string }): ReactNode {
  const { data, error, reload } = useAnswer(scrabbleRoutes.quotation, { params: { id: game.id, word }, bearer });
  if (error) return <ErrorNotice error={error} retry={reload} />;
  return data ? <Sentence {...data} tiles={game.rules.tiles} /> : <p className="hint">Looking for {word}…</p>;
}

function Points({ score, total }: ScrabbleEntry): ReactNode {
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
    ...play.words.map(({ word, score }) => `${word} ${score}`),
    ...(play.bonus > 0 ? [`full rack ${play.bonus}`] : []),
  ];
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="move">
        <span>
          <bdi className="move-player">{game.players[play.seat]!.name}</bdi>{' '}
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
              <Quotation key={word} game={game} bearer={bearer} word={word} />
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
          <bdi className="move-player">{game.players[entry.seat]!.name}</bdi> {deedOf(entry)}
        </span>
        <Points {...entry} />
      </div>
      {entry.type === 'challenge' && (
        <div className="move-notes">
          {entry.verdicts.map(({ word, valid, house, evidence }) =>
            house ? (
              <p key={word} className="hint">
                The house list {valid ? 'allows' : 'bans'} {word}.
              </p>
            ) : (
              <Sentence key={word} word={word} evidence={evidence} tiles={game.rules.tiles} />
            ),
          )}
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
