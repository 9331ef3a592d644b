import fc from 'fast-check';
import { shuffleKind } from '../shuffle/shuffle-kind';
import { codeOf, shelfOf, sitDown, valueOf } from '../testing/tables';
import { dryRun, makeBotMove, makeMove } from './moves';
import { askRematch, createGame, takeSeat } from './seating';
import { viewOf } from './view';

const shelf = shelfOf('whale harpoon captain sailor cold cord card');
const referee = { kind: shuffleKind(shelf.ask), words: shelf, now: 0, playTime: 0 };
const create = (request) => createGame({ id: 'one', books: shelf.gameBooks, ...request }, referee);
const gameOf = async (request) => valueOf(await create(request)).game;
const invited = { players: [{ name: 'North' }, { open: true }] };

describe('the table', () => {
  it('waits until every open seat is taken, and gives each seat once', async () => {
    const waiting = await gameOf(invited);
    expect(codeOf(await makeMove(waiting, 0, { type: 'reveal' }, referee))).toBe('game-not-started');
    const { game } = valueOf(takeSeat(waiting, 1, 'South', referee));
    expect(viewOf(game, 1, referee.kind)).toMatchObject({
      status: 'playing',
      version: 2,
      players: [{ name: 'North' }, { name: 'South' }],
    });
    expect(codeOf(takeSeat(game, 1, 'West', referee))).toBe('seat-taken');
  });

  it('calls a game off, with no winner, when somebody resigns before it begins', async () => {
    const { game } = valueOf(await makeMove(await gameOf(invited), 0, { type: 'resign' }, referee));
    expect(viewOf(game, null, referee.kind)).toMatchObject({ status: 'over', winner: null });
    expect(codeOf(takeSeat(game, 1, 'South', referee))).toBe('game-over');
  });

  it('refuses a move out of turn, but not a resignation', async () => {
    const game = await gameOf({});
    expect(codeOf(await makeMove(game, 1, { type: 'reveal' }, referee))).toBe('not-your-turn');
    expect(codeOf(await makeMove(game, 1, { type: 'resign' }, referee))).toBe('allowed');
  });

  it('refuses too many players, and an option that the game lacks, by name', async () => {
    expect(codeOf(await create({ players: Array(5).fill({ bot: 'easy' }) }))).toBe('wrong-player-count');
    expect(await create({ options: { targte: 5 } })).toMatchObject({
      error: { detail: expect.stringContaining('targte') },
    });
  });

  it('offers no dry run that would be a free guess', async () => {
    expect(codeOf(await dryRun(await gameOf({}), 0, { type: 'guess', word: 'whale' } as any, referee))).toBe(
      'no-dry-run',
    );
  });

  it('lets the next player begin a rematch, which is dealt afresh, and only after the end', async () => {
    const game = await gameOf({ players: [{ name: 'North' }, { bot: 'easy' }], seed: 1 });
    expect(codeOf(askRematch(game, 0, 'two', referee))).toBe('game-not-over');
    const over = valueOf(await makeMove(game, 0, { type: 'resign' }, referee)).game;
    const { request, transition } = valueOf(askRematch(over, 0, 'two', referee));
    const next = await gameOf(request);
    expect([transition.game.rematch, next.seats]).toEqual([
      'two',
      [{ name: 'Easy bot', bot: 'easy' }, { name: 'North' }],
    ]);
    expect(next.state).not.toEqual(game.state);
  });

  it('keeps a game going when the rules refuse the choice of a bot', async () => {
    const kind = { ...referee.kind, botMove: () => Promise.resolve({ type: 'nonsense' }) };
    const { cause } = await makeBotMove(await gameOf({ players: [{ bot: 'easy' }, { name: 'North' }] }), {
      ...referee,
      kind,
    });
    expect(cause).toMatchObject({ seat: 0, move: { type: 'reveal' } });
  });

  it('answers any input as a move with an outcome, or with a code and no change', async () => {
    const type = fc.constantFrom('guess', 'reveal', 'step', 'hint', 'undo', 'solve', 'play', '__proto__');
    const word = fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue(), fc.constantFrom('cord', 'cold', 'whale'));
    const moves = fc.array(
      fc.record({ type, word, avoid: fc.oneof(fc.array(word), word) }, { requiredKeys: ['type'] }),
      { maxLength: 8 },
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('shuffle', 'ladder'), moves, async (kind, inputs) => {
        const { game, view } = await sitDown(kind, shelf);
        for (const input of inputs) {
          const { turn, version } = game.view(null);
          const result = await game.move(turn, input);
          expect(view().version).toBe(result.ok ? version + 1 : version);
          expect(codeOf(result)).toMatch(/^[a-z-]+$/);
        }
      }),
      { seed: 1 },
    );
  });
});
