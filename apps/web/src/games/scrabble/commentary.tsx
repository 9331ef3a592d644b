import type { ScrabbleGame } from '@wordmill/contracts';
import { BLANK } from '@wordmill/scrabble';
import type { ReactNode } from 'react';
import { plural } from '../../ui';
import { standingText } from '../table/standing';
import type { Mover } from '../table/use-mover';
import { ChallengeButton } from './controls';
import type { Draft } from './draft';
import { latestNews } from './scoresheet';
import type { Preview } from './use-preview';

interface Props {
  readonly game: ScrabbleGame;
  readonly seats: readonly number[];
  readonly mover: Mover;
  readonly draft: Draft;
  readonly preview: Preview;
  /** A letter that was just typed, and that the rack does not have. */
  readonly missing: string | undefined;
}

type Remark = Readonly<{ text: string; tone?: 'good' | 'bad' | 'soft' | undefined }>;

function failureOf({ mover: { failed }, preview: { placement } }: Props): string | undefined {
  if (failed?.move.type !== 'play') return failed?.problem.detail;
  return failed.move.at === placement?.at && failed.move.word === placement.word ? failed.problem.detail : undefined;
}

function remarkOn(props: Props): Remark {
  const { game, draft, preview, missing } = props;
  const failure = failureOf(props);
  if (failure) return { text: failure, tone: 'bad' };
  if (missing) return { text: `Your rack has no ${missing === BLANK ? 'blank' : missing} left.`, tone: 'bad' };
  if (preview.fault) return { text: preview.fault, tone: preview.placement ? 'bad' : 'soft' };
  if (preview.placement) {
    const { words, score, bonus } = preview.placement;
    const text = `${words.map(({ word }) => word).join(', ')}: ${plural(score, 'point')}${bonus > 0 ? ', with the bonus' : ''}`;
    return preview.checked ? { text: `${text} ✓`, tone: 'good' } : { text };
  }
  if (draft.picked !== undefined) return { text: 'Now choose its square.', tone: 'soft' };
  if (draft.cursor && draft.held.length > 0) {
    const next = draft.cursor.direction === 'across' ? 'Tap the arrow to go down.' : '';
    return { text: `Now tap or type tiles. ${next}`, tone: 'soft' };
  }
  const news = latestNews(game);
  if (game.actions.includes('challenge') && !game.actions.includes('play')) {
    return { text: `${news!} That was the last tile: challenge it, or pass to accept.` };
  }
  const first = game.actions.includes('play') ? 'Tap a square, then your tiles. Cover the star.' : '';
  return news ? { text: news } : { text: first, tone: 'soft' };
}

/** The line between the board and the rack: the latest move, or what the laid tiles come to. */
export function Commentary(props: Props): ReactNode {
  const { game, seats, mover } = props;
  const { text, tone } = remarkOn(props);
  return (
    <div className="table-talk">
      <p role="status">
        <span data-tone={tone}>{text}</span> <span className="unseen">{standingText(game, seats)}</span>
      </p>
      {game.actions.includes('challenge') && <ChallengeButton game={game} mover={mover} />}
    </div>
  );
}
