import type { ScrabbleGame } from '@wordmill/contracts';
import { BLANK, tileLabel, writeTiles } from '@wordmill/scrabble';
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
  return failed.move.at === placement?.at && failed.move.word === writeTiles(placement.word)
    ? failed.problem.detail
    : undefined;
}

function remarkOn(props: Props): Remark {
  const { game, draft, preview, missing } = props;
  const failure = failureOf(props);
  if (failure) return { text: failure, tone: 'bad' };
  if (missing) return { text: `Your rack has no ${missing === BLANK ? 'blank' : missing} left.`, tone: 'bad' };
  if (preview.fault) return { text: preview.fault, tone: preview.placement ? 'bad' : 'soft' };
  if (preview.placement) {
    const { words, bonus } = preview.placement;
    const bonuses = [
      bonus > 0 && 'the bonus for a full rack',
      preview.bookBonus && `${preview.bookBonus} from the book`,
    ];
    const extra = bonuses.some(Boolean) ? `, with ${bonuses.filter(Boolean).join(' and ')}` : '';
    const text = `${words.map(({ word }) => tileLabel(word)).join(', ')}: ${plural(preview.score!, 'point')}${extra}`;
    return preview.checked ? { text: `${text} ✓`, tone: 'good' } : { text };
  }
  if (game.actions.includes('challenge') && !game.actions.includes('play')) {
    return { text: 'That was the last tile: challenge it, or pass to accept.' };
  }
  if (draft.picked !== undefined) return { text: 'Now choose its square.', tone: 'soft' };
  if (draft.cursor && draft.held.length > 0) {
    const next = draft.cursor.direction === 'across' ? 'Tap the arrow to go down.' : '';
    return { text: `Now tap or type tiles. ${next}`, tone: 'soft' };
  }
  const isFirst = game.actions.includes('play') && game.history.length === 0;
  return { text: isFirst ? 'Tap a square, then your tiles. Cover the star.' : '', tone: 'soft' };
}

/** Between the board and the rack: the news, and what the laid tiles come to. Neither takes the other's place. */
export function Commentary(props: Props): ReactNode {
  const { game, seats, mover } = props;
  const { text, tone } = remarkOn(props);
  return (
    <div className="table-talk">
      <div>
        <p role="status">
          {latestNews(game)} <span className="unseen">{standingText(game, seats)}</span>
        </p>
        <p role="status" data-tone={tone}>
          {text}
        </p>
      </div>
      {game.actions.includes('challenge') && <ChallengeButton game={game} mover={mover} />}
    </div>
  );
}
