import { gameRoutes, type ScrabbleGame } from '@wordmill/contracts';
import { BLANK, type PlacedTile, type Placement, placeTiles, writeTiles } from '@wordmill/scrabble';
import { api } from '../../api/client';
import { useQuery } from '../../api/use-query';
import { useDebounced } from '../../browser/use-debounced';
import { inPlayersWords } from '../table/wording';

/** What the laid tiles would come to. */
export interface Preview {
  /** The play, if they make one. */
  readonly placement?: Placement;
  /** The rule that they break, or the word that the books lack. */
  readonly fault?: string | undefined;
  /** Its score, if it may be played. The book's bonus is in it once the words have been checked. */
  readonly score?: number | undefined;
  readonly bookBonus?: number | undefined;
  /** Whether the books have been found to hold every word. */
  readonly checked?: boolean;
}

/** Scores here and at once, by the server's own rules. Only whether the words are words takes a request. */
export function usePreview(game: ScrabbleGame, laid: readonly PlacedTile[], bearer: string | undefined): Preview {
  const isWhole = laid.length > 0 && laid.every(({ tile }) => tile !== BLANK);
  const placed = isWhole ? placeTiles(game.board, laid, game.rules) : undefined;
  const placement = placed?.ok ? placed.value : undefined;

  const question =
    placement && game.rules.challenge === 'void' ? JSON.stringify([game.id, game.seat, placement]) : undefined;
  const isSettled = useDebounced(question, 200) === question;
  const { data, error, loading } = useQuery(isSettled ? question : undefined, (signal) => {
    const body = { type: 'play', at: placement!.at, word: writeTiles(placement!.word) } as const;
    return api().call(gameRoutes.dryRun, { params: { id: game.id }, body, bearer, signal });
  });

  if (!placement) return { fault: placed?.ok === false ? placed.error.detail : undefined };
  const fault = error?.status === 422 ? inPlayersWords(error).detail : undefined;
  const outcome = !loading && !error && data && 'score' in data.outcome ? data.outcome : undefined;
  const score = fault ? undefined : (outcome?.score ?? placement.score);
  return { placement, fault, score, bookBonus: outcome?.bookBonus, checked: outcome !== undefined };
}
