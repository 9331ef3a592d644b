import { eventually, inBothModes } from './harness';

const EMPTY = Array.from({ length: 15 }, () => '.'.repeat(15));
const HORN = EMPTY.with(7, '.....HORN......');

inBothModes('the move generator and the Book Scrabble bots', (system) => {
  const search = (body: object) => system.post('/v1/scrabble/moves', { board: HORN, rack: 'ST', ...body });
  const wordsOf = async (body: object) => (await search(body)).body.moves.map(({ word }) => word);
  const create = async (game: object) => (await system.post('/v1/games', { kind: 'scrabble', seed: 1, ...game })).body;
  const once = (id: string, state: object) =>
    eventually(async () => {
      const { body } = await system.get(`/v1/games/${id}`);
      expect(body).toMatchObject(state);
      return body;
    });

  beforeAll(() => system.addBook('horns', 'A horn, two horns, no thorns.'));

  it('lists the plays of english, best first, and counts those past the limit', async () => {
    const all = (await search({ limit: 100_000 })).body;
    expect(all.moves).toContainEqual({ at: '8E', word: 'THORNS', score: 9 });
    expect(all.moves).toHaveLength(all.total);
    expect((await search({ limit: 2 })).body).toEqual({ total: all.total, moves: all.moves.slice(0, 2) });
  });

  it("keeps to the named books and a game's options", async () => {
    expect(await wordsOf({ books: ['horns'] })).toEqual(['THORNS', 'HORNS']);
    const options = { allow: ['Shorn'], ban: ['thorns', 'horns'] };
    expect(await wordsOf({ books: ['horns'], options })).toEqual(['SHORN']);
    const { body } = await search({
      books: ['horns'],
      options: { rules: 'classroom', size: 5 },
      board: Array(5).fill('.....'),
      rack: 'no',
    });
    expect(body.total).toBe(4);
  });

  it('answers from the new text once a book is replaced', async () => {
    await system.addBook('changing', 'horns');
    expect(await wordsOf({ books: ['changing'] })).toEqual(['HORNS']);
    await system.addBook('changing', 'thorn');
    expect(await wordsOf({ books: ['changing'] })).toEqual(['THORN']);
  });

  it("plays in another alphabet, with the book's own tiles", async () => {
    await system.addBook('russian', 'Кот и ток, рот и торт. Кто там? Мама, море, мир.');
    const words = await wordsOf({ books: ['russian'], options: { tiles: 'book' }, board: EMPTY, rack: 'КОТ' });
    expect([...new Set(words)].sort()).toEqual(['КОТ', 'КТО', 'ТОК']);
  });

  it.each([
    [{ board: HORN.slice(1) }, 400, 'bad-board'],
    [{ rack: 'S1' }, 400, 'bad-rack'],
    [{ limit: 100_001 }, 400, 'malformed-request'],
    [{ options: { size: 4 } }, 400, 'bad-options'],
    [{ books: ['absent'] }, 404, 'unknown-book'],
  ])('refuses a bad search with its cause (%#)', async (body, status, code) => {
    expect(await search(body)).toMatchObject({ status, body: { code } });
  });

  it('plays a seeded game of bots out, the same through a restart, and reviews it', async () => {
    const players = [{ bot: 'hard' }, { bot: 'medium' }];
    const first = await once((await create({ players })).game.id, { status: 'over' });
    const { game } = await create({ players });
    await system.restart();
    expect(await once(game.id, { status: 'over' })).toMatchObject({ board: first.board, players: first.players });

    const review = (await system.get(`/v1/games/${game.id}/review`)).body;
    expect(review.turns.length).toBeGreaterThan(15);
    expect(review.players.map(({ missed }) => missed > 0)).toEqual([true, false]);
  });

  it('challenges a made-up word off the board, and keeps the review until the end', async () => {
    const { game, seats } = await create({
      players: [{ name: 'North' }, { bot: 'easy' }],
      options: { challenge: 'single' },
    });
    const seat = { bearer: seats[0].token };
    const move = (body: object) => system.post(`/v1/games/${game.id}/moves`, body, seat);
    const { rack } = (await system.get(`/v1/games/${game.id}`, seat)).body;
    expect((await move({ type: 'play', at: '8H', word: rack.replaceAll('?', 'q') })).status).toBe(200);
    const { history } = await once(game.id, { turn: 0 });
    expect(history.map(({ type }) => type)).toEqual(['play', 'challenge', 'withdrawal', 'play']);

    expect(await system.get(`/v1/games/${game.id}/review`, seat)).toMatchObject({
      status: 409,
      body: { code: 'game-not-over' },
    });
    await move({ type: 'resign' });
    const [turn] = (await system.get(`/v1/games/${game.id}/review`, seat)).body.turns;
    expect(turn).toMatchObject({ rack, withdrawn: true, score: 0, missed: turn.best.score });
  });
});
