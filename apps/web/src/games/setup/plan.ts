import { type BotLevel, type GameKindName, gameRoutes, type NewGame, type Player } from '@wordmill/contracts';
import { api } from '../../api/client';
import { hrefOf } from '../../browser/address';
import { keepPlace, nickname } from '../my-games/places';

export interface SeatPlan {
  readonly who: 'here' | 'invited' | BotLevel;
  readonly name: string;
}

/** The options of every kind of game, as they stand in the form. An empty text leaves the choice to the server. */
export const USUAL_OPTIONS = {
  rules: 'standard' as 'standard' | 'classroom',
  challenge: 'void' as 'void' | 'single' | 'double' | 'five-point',
  hints: true as boolean,
  tiles: 'suited' as 'suited' | 'english' | 'book' | 'own',
  ownTiles: '',
  size: '15',
  layout: [
    'T...d...T',
    '.D.....D.',
    '..t...t..',
    '...d.d...',
    'd...*...d',
    '...d.d...',
    '..t...t..',
    '.D.....D.',
    'T...d...T',
  ].join('\n'),
  rackSize: '',
  bonus: '',
  allow: '',
  ban: '',
  target: 40,
  turns: 'keep' as 'keep' | 'alternate',
  minLength: '',
  maxLength: '',
  pair: 'puzzle' as 'puzzle' | 'own',
  from: '',
  to: '',
  length: '',
  steps: '',
  seed: '',
};
export type Options = Readonly<typeof USUAL_OPTIONS>;

/** A game that has yet to be started. */
export interface Plan {
  readonly kind: GameKindName;
  readonly books: readonly string[];
  readonly seats: readonly SeatPlan[];
  readonly options: Options;
}

function playerOf({ who, name }: SeatPlan, seat: number, seats: readonly SeatPlan[]): Player {
  if (who === 'invited') return { open: true };
  if (who !== 'here') return { bot: who };
  const onlyHuman = seats.filter((other) => other.who === 'here' || other.who === 'invited').length === 1;
  return { name: name.trim() || (onlyHuman ? 'Reader' : `Player ${seat + 1}`) };
}

/** Starts a game with the options that its kind made of the plan, keeps its tokens, and gives its address. */
export async function startGame(plan: Plan, options: NewGame['options']): Promise<string> {
  const seed = plan.options.seed.trim() || undefined;
  const body = { kind: plan.kind, books: plan.books, players: plan.seats.map(playerOf), seed, options } as NewGame;
  const { game, seats, watch } = await api().call(gameRoutes.create, { body });
  keepPlace(game, {
    tokens: seats.map(({ token }) => token ?? null),
    invites: seats.map(({ invite }) => invite ?? null),
    watch,
  });
  const name = plan.seats.find(({ who }) => who === 'here')?.name.trim();
  if (name) nickname.set(name);
  return hrefOf(['games', game.id]);
}
