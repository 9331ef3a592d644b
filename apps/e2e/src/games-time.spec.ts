import { until } from '@wordmill/platform/testing';
import { inProcess } from './harness/in-process';

const DAY_MS = 86_400_000;

inProcess(
  'games and time',
  (system) => {
    async function start(request: object) {
      const { status, body } = await system.post('/v1/games', { books: ['sea'], ...request });
      const path = `/v1/games/${body.game?.id}`;
      return {
        status,
        path,
        view: async () => (await system.get(path)).body,
        move: (seat: number, move: object) => system.post(`${path}/moves`, move, { bearer: body.seats[seat].token }),
      };
    }

    beforeAll(() => system.addBook('sea', 'whale harpoon captain sailor'));

    it('forgets games after thirty idle days, and limits those that are open', async () => {
      const shuffle = () => start({ kind: 'shuffle' });
      const [idle, active] = [await shuffle(), await shuffle()];
      expect((await system.post('/v1/games', { kind: 'shuffle' })).body.code).toBe('too-many-games');
      system.clock.advance(29 * DAY_MS);
      await active.move(0, { type: 'reveal' });
      expect((await idle.view()).status).toBe('playing');
      await until(async () => (await idle.view()).code === 'unknown-game' || (system.clock.advance(DAY_MS / 2), false));

      const next = await shuffle();
      expect([next.status, (await shuffle()).status]).toEqual([201, 429]);
      await next.move(0, { type: 'resign' });
      const last = await shuffle();
      expect(last.status).toBe(201);
      for (const game of [active, last]) expect((await system.delete(game.path)).status).toBe(204);
      expect((await active.view()).code).toBe('unknown-game');
    });
  },
  { WORDMILL_MAX_OPEN_GAMES: '2' },
);
