import { scrabbleBotRoutes, type ScrabbleGame, type ScrabbleReview, scrabbleRoutes } from '@wordmill/contracts';
import type { WrittenPlay } from '@wordmill/scrabble';
import type { ReactNode } from 'react';
import { download } from '../../api/download';
import { useAction } from '../../api/use-action';
import { useAnswer } from '../../api/use-query';
import { Button, Empty, ErrorNotice, Icon, Loaded, plural } from '../../ui';
import { nameOf } from '../table/standing';
import { PlayedWord } from './pieces';

/** A play to show on the board as it was before a line of the scoresheet. */
export type Flashback = Readonly<{ entry: number; play: WrittenPlay; caption: string }>;

interface Props {
  readonly game: ScrabbleGame;
  readonly bearer: string | undefined;
  readonly shown: Flashback | undefined;
  readonly onShow: (flashback: Flashback | undefined) => void;
}

function Turn({ game, turn, shown, onShow }: Props & { readonly turn: ScrabbleReview['turns'][number] }): ReactNode {
  const { entry, seat, rack, played, score, best, missed } = turn;
  const isShown = shown?.entry === entry;
  const caption = best ? `${nameOf(game, seat)} held ${rack}. The best was ${best.word} for ${best.score}.` : '';
  return (
    <button
      type="button"
      className="review-turn"
      aria-pressed={isShown}
      disabled={!best}
      onClick={() => onShow(isShown || !best ? undefined : { entry, play: best, caption })}
    >
      <span>
        <bdi className="move-player">{game.players[seat]!.name}</bdi>{' '}
        {played ? <PlayedWord {...played} /> : turn.type === 'pass' ? 'passed' : 'exchanged'}
        {turn.withdrawn && ', withdrawn'}
      </span>
      <span className="move-score">{score}</span>
      <span className="hint">
        {!best && `${rack} had no play`}
        {best && missed === 0 && `Nothing from ${rack} scored more`}
        {best && missed > 0 && (
          <>
            Best from {rack}: <PlayedWord {...best} /> for {best.score}
          </>
        )}
      </span>
      <span className="review-missed">{missed > 0 && `${missed} missed`}</span>
    </button>
  );
}

/** After the game: the best play of each turn, and the record to keep. */
export function Review(props: Props): ReactNode {
  const { game, bearer } = props;
  const request = { params: { id: game.id }, bearer };
  const review = useAnswer(scrabbleBotRoutes.review, request);
  const save = useAction(() => download(scrabbleRoutes.record, request, `wordmill-${game.id.slice(0, 8)}.gcg`));
  return (
    <div className="stack">
      <ErrorNotice error={save.error} />
      <div className="row">
        <Button busy={save.busy} onClick={() => save.run()}>
          <Icon name="download" /> Download as GCG
        </Button>
      </div>
      <Loaded query={review} waiting="Going through the game…">
        {({ players, turns }) =>
          turns.length === 0 ? (
            <Empty title="No turn was played" />
          ) : (
            <>
              <p className="hint">
                {players.map(({ missed }, seat) => `${nameOf(game, seat)} missed ${plural(missed, 'point')}. `)}
                Choose a turn to see its best play on the board.
              </p>
              <ol className="bare moves" aria-label="Review">
                {turns.map((turn) => (
                  <li key={turn.entry}>
                    <Turn {...props} turn={turn} />
                  </li>
                ))}
              </ol>
            </>
          )
        }
      </Loaded>
    </div>
  );
}
