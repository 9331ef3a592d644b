import { until } from '@wordmill/platform/testing';
import { inProcess } from './harness/in-process';

const NOVEL = `CHAPTER I

The lady met Mr. Darcy in the cold, and gave Darcy a cord.

CHAPTER II

A card came to the ward, and an aa was warm there.

CHAPTER III

Nobody saw the lanterns, or a word.`;
const invited = [{ name: 'Sam' }, { open: true }];

inProcess('games in a club', (system) => {
  async function start(request: object) {
    const { status, body } = await system.post('/v1/games', { books: ['novel'], ...request });
    const path = `/v1/games/${body.game?.id}`;
    const as = (seat: number) => ({ bearer: body.seats[seat].token });
    return {
      ...body,
      status,
      path,
      as,
      view: async (bearer?: string) => (await system.get(path, { bearer })).body,
      move: (seat: number, move: object) => system.post(`${path}/moves`, move, as(seat)),
      join: async (invite: string, name?: string) => (await system.post(`${path}/join`, { invite, name })).body,
    };
  }
  const listed = async (query = '') => (await system.get(`/v1/games?${query}`)).body;

  beforeAll(() => system.addBook('novel', NOVEL));
  afterEach(async () => Promise.all((await listed()).games.map(({ id }) => system.delete(`/v1/games/${id}`))));

  describe('words', () => {
    it('come from an excerpt in every game', async () => {
      const shuffle = await start({ kind: 'shuffle', books: ['novel/3'], options: { minLength: 8 } });
      expect((await shuffle.move(0, { type: 'reveal' })).body.outcome.word).toBe('lanterns');

      const ladder = await start({ kind: 'ladder', books: ['novel/1-2'], options: { from: 'cord', to: 'warm' } });
      expect((await ladder.move(0, { type: 'step', word: 'word' })).body.detail).toContain('"word"');
      expect((await ladder.move(0, { type: 'hint' })).body.outcome.hint).toBe('card');

      const challenged = async (book: string) => {
        const options = { tiles: { A: { count: 30, value: 1 } }, challenge: 'single' };
        const { move } = await start({ kind: 'scrabble', books: [book], options });
        await move(0, { type: 'play', at: '8H', word: 'AA' });
        return (await move(1, { type: 'challenge' })).body.outcome.challenge.verdicts[0];
      };
      expect(await challenged('novel/1')).toMatchObject({ valid: false });
      expect((await challenged('novel/2-')).evidence).toMatchObject({ book: 'novel/2-', chapter: 2, page: null });
      expect(await start({ kind: 'shuffle', books: ['novel/9'] })).toMatchObject({ code: 'unknown-chapter' });
    });

    it("are fair and earn the book's bonus when that is asked for", async () => {
      const best = async (options: object) => {
        const search = { books: ['novel', 'english'], board: Array(15).fill('.'.repeat(15)), rack: 'DARCY', options };
        return (await system.post('/v1/scrabble/moves', search)).body.moves;
      };
      expect(await best({})).toContainEqual({ at: '8D', word: 'DARCY', score: 26 });
      const fair = await best({ words: 'fair', bookBonus: 25 });
      expect(fair[0]).toMatchObject({ word: 'CARD', score: 39, bookBonus: 25 });
      expect(fair.map(({ word }) => word)).not.toContain('DARCY');
      expect((await system.get('/v1/ladder?books=novel&from=darcy&to=darcy&words=fair')).body).toMatchObject({
        code: 'unfair-word',
        detail: 'DARCY is a name in this book.',
      });
    });

    it('are spelt in official tiles by the bots, the record and the analysis', async () => {
      await system.addBook('cuento', 'El chico echó ocho churros a la calle, y la niña se los llevó al perro.');
      const players = [{ bot: 'medium' }, { bot: 'hard' }];
      const { path, view } = await start({
        kind: 'scrabble',
        books: ['cuento'],
        players,
        seed: 176,
        options: { tiles: 'spanish' },
      });
      await until(async () => (await view()).status === 'over');
      const { board, players: scored } = await view();
      expect(board.join('')).toContain('O[CH]O');

      const gcg = (await system.get(`${path}/record.gcg`)).body.replace(/^#tile-distribution.*\n/m, '');
      const replay = (await system.post('/v1/scrabble/replays?tiles=spanish', gcg)).body;
      expect(replay).toMatchObject({ board, players: scored.map(({ score }) => ({ score })), notices: [] });
      const empty = Array(15).fill('.'.repeat(15));
      const { moves } = (await system.post(`${path}/analysis`, { board: empty, rack: 'PE[RR]OS', rank: 'equity' }))
        .body;
      expect(moves[0]).toMatchObject({ word: 'PE[RR]O', leave: 'S' });
      expect((await system.get(`${path}/review?rank=equity`)).body.turns[0]).toHaveProperty('equity');
    });
  });

  describe('seats', () => {
    it('give the true reason for an invite that is used, replaced or of another game', async () => {
      const [ours, theirs] = [
        await start({ kind: 'shuffle', players: invited }),
        await start({ kind: 'shuffle', players: invited }),
      ];
      const { invite } = ours.seats[1];
      expect(await ours.join(theirs.seats[1].invite)).toMatchObject({ code: 'wrong-token', reason: 'unknown' });
      expect(await ours.join(ours.watch)).toMatchObject({ code: 'wrong-token', reason: 'watch-token' });
      const lost = await ours.join(invite);
      expect(await ours.view(invite)).toMatchObject({ invite: { seat: 1, used: true } });

      const again = (await system.post(`${ours.path}/invites`, { seat: 1 }, ours.as(0))).body;
      expect(await ours.join(invite)).toMatchObject({ code: 'wrong-token', reason: 'replaced' });
      expect(await ours.view(lost.token)).toMatchObject({ code: 'wrong-token' });
      const { game, token } = await ours.join(again.invite, 'sam');
      expect(game.players).toMatchObject([{ name: 'Sam', label: 'Sam (1)' }, { label: 'sam (2)' }]);

      await ours.move(0, { type: 'reveal' });
      await system.post(`${ours.path}/moves`, { type: 'reveal' }, { bearer: token });
      expect((await system.post(`${ours.path}/invites`, { seat: 1 }, ours.as(0))).body.code).toBe('seat-taken');
    });

    it('let the bearer of an invite share a token that only watches', async () => {
      const { path, seats, view, join } = await start({ kind: 'shuffle', players: invited });
      const { watch } = (await system.post(`${path}/watch`, undefined, { bearer: seats[1].invite })).body;
      expect(await view(watch)).toMatchObject({ seat: null, status: 'waiting' });
      expect(await join(watch)).toMatchObject({ code: 'wrong-token' });
    });

    it('are listed for the host, a page at a time and without their secrets', async () => {
      const games = [
        await start({ kind: 'scrabble' }),
        await start({ kind: 'shuffle' }),
        await start({ kind: 'shuffle', players: invited }),
      ];
      const first = await listed('limit=2');
      const rest = await listed(`cursor=${first.next}`);
      expect([...first.games, ...rest.games].map(({ id }) => id)).toEqual(games.map(({ game }) => game.id).sort());
      expect((await listed('kind=shuffle&status=playing')).games).toMatchObject([{ id: games[1].game.id }]);
      expect(JSON.stringify([first, rest])).not.toMatch(/"rack"|seat_|scramble/);
    });

    it('take a hundred moves that are sent at once', async () => {
      const { move, view } = await start({ kind: 'shuffle', players: [{ name: 'One' }] });
      const answers = await Promise.all(Array.from({ length: 100 }, () => move(0, { type: 'reveal' })));
      expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
      expect((await view()).round).toBe(101);
    });
  });
});
