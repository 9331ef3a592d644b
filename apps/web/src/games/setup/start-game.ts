import { bookRoutes, ENGLISH, gameRoutes } from '@wordmill/contracts';
import { api } from '../../api/client';
import { patiently } from '../../api/use-query';
import { hrefOf } from '../../browser/address';
import { keepPlace, nickname } from '../my-games/places';
import { type Plan, requestFor } from './plan';

/** The English bag for English books. Any other language is played with tiles made from its own letters. */
async function suitedTiles({ kind, books, options }: Plan): Promise<'english' | 'book'> {
  if (kind !== 'scrabble' || options.tiles !== 'suited') return 'english';
  const own = books.filter((name) => name !== ENGLISH);
  const found = await Promise.all(own.map((name) => api().call(bookRoutes.get, { params: { name } })));
  return found.some(({ language = 'en' }) => !language.startsWith('en')) ? 'book' : 'english';
}

/** Starts a game, keeps its tokens, and gives its address. */
export async function startGame(plan: Plan): Promise<string> {
  const body = requestFor(plan, await suitedTiles(plan));
  const { game, seats, watch } = await patiently(() => api().call(gameRoutes.create, { body }));
  keepPlace(game, {
    tokens: seats.map(({ token }) => token ?? null),
    invites: seats.map(({ invite }) => invite ?? null),
    watch,
  });
  const name = plan.seats.find(({ who }) => who === 'here')?.name.trim();
  if (name) nickname.set(name);
  return hrefOf(['games', game.id]);
}
