import { scrabbleBotRoutes, type ScrabbleGame, type ScrabbleReview, scrabbleRoutes } from '@wordmill/contracts';
import { tileLabel, withTileIds, type WrittenPlay } from '@wordmill/scrabble';
import type { ReactNode } from 'react';
import { download } from '../../api/download';
import { useAction } from '../../api/use-action';
import { useAnswer } from '../../api/use-query';
import { hrefOf } from '../../browser/address';
import { Button, Empty, ErrorNotice, formatNumber, Icon, Loaded } from '../../ui';
import { nameOf } from '../table/standing';
import { PlayedWord } from './pieces';

/** A play to show on the board as it was before a line of the scoresheet. */
export type Flashback = Readonly<{ entry: number; play: WrittenPlay & { score: number }; caption: string }>;

interface Props {
  readonly game: ScrabbleGame;
  readonly bearer: string | undefined;
  readonly shown: Flashback | undefined;
  readonly onShow: (flashback: Flashback | undefined) => void;
}

function Turn({ game, turn, shown, onShow }: Props & { readonly turn: ScrabbleReview['turns'][number] }): ReactNode {
  const { entry, seat, played, score, best, missed } = turn;
  const rack = tileLabel(turn.rack);
  const isShown = shown?.entry === entry;
  const keeping = best?.leave ? `, keeping ${tileLabel(best.leave)}` : '';

  function show(): void {
    if (isShown || !best) return onShow(undefined);
    const caption = `${nameOf(game, seat)} held ${rack}. The best was ${tileLabel(best.word)} for ${best.score}.`;
    onShow({ entry, play: best, caption });
  }

  function advice(): ReactNode {
    if (missed > 0 && turn.exchange) return `Best from ${rack}: exchanging ${tileLabel(turn.exchange)}`;
    if (!best) return `${rack} had no play`;
    if (missed === 0) return `Nothing from ${rack} was better`;
    return (
      <>
        Best from {rack}: <PlayedWord {...best} /> for {best.score}
        {keeping}
      </>
    );
  }

  return (
    <button type="button" className="review-turn" aria-pressed={isShown} disabled={!best} onClick={show}>
      <span>
        <bdi className="move-player">{nameOf(game, seat)}</bdi>{' '}
        {played ? <PlayedWord {...played} /> : turn.type === 'pass' ? 'passed' : 'exchanged'}
        {turn.withdrawn && ', withdrawn'}
      </span>
      <span className="move-score">{score}</span>
      <span className="hint">{advice()}</span>
      <span className="review-missed">{missed > 0 && `${formatNumber(missed, 1)} lost`}</span>
    </button>
  );
}

/** After the game: the best play of each turn, and the record to keep. */
export function Review(props: Props): ReactNode {
  const { game, bearer } = props;
  const request = { params: { id: game.id }, bearer };
  const review = useAnswer(scrabbleBotRoutes.review, { ...request, query: { rank: 'equity' } });
  const save = useAction(() => download(scrabbleRoutes.record, request, `wordmill-${game.id.slice(0, 8)}.gcg`));
  return (
    <div className="stack">
      <ErrorNotice error={save.error} />
      <div className="row">
        <Button busy={save.busy} onClick={() => save.run()}>
          <Icon name="download" /> Download as GCG
        </Button>
        <a className="button" href={hrefOf(['games', game.id, 'analysis'])}>
          Open on the analysis board
        </a>
      </div>
      <Loaded query={review} waiting="Going through the game…">
        {({ players, turns }) =>
          turns.length === 0 ? (
            <Empty title="No turn was played" />
          ) : (
            <>
              <p className="hint">
                {players.map(({ missed }, seat) => `${nameOf(game, seat)} lost ${formatNumber(missed, 1)}. `)}
                That is in equity: a play’s score, and the worth of the tiles that it keeps. Choose a turn to see its
                best play on the board.
              </p>
              <ol className="bare moves" aria-label="Review">
                {withTileIds(turns).map((turn) => (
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
