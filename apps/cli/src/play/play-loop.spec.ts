import { PassThrough } from 'node:stream';
import { openText } from '@wordmill/books';
import { Shelf, shuffleKind } from '@wordmill/games';
import { openPrompt } from '../terminal/prompt';
import { PlayLoop } from './play-loop';
import { shuffleConsole } from './shuffle/shuffle-console';
import { localTable, type Table } from './table';

const settle = () => new Promise((resolve) => setTimeout(resolve, 0));

/** South types at a keyboard, in a game whose first turn is North's, who plays elsewhere. */
async function southWaits() {
  const shelf = new Shelf([{ name: 'one', open: openText('A whale.') }]);
  const players = [{ name: 'North' }, { name: 'South' }];
  const game = await localTable(shuffleKind(shelf.ask), shelf, { players, options: { target: 5 }, seed: undefined });
  const table: Table = {
    ...game,
    seats: [1],
    wayBack: 'The way back',
    async eventsAfter(version, seat, signal) {
      for (; (await game.view(seat)).version === version; await settle()) signal?.throwIfAborted();
      return game.eventsAfter(version, seat);
    },
  };
  const said: string[] = [];
  for (const level of ['log', 'error'] as const)
    jest.spyOn(console, level).mockImplementation((text) => said.push(text));
  const keyboard = Object.assign(new PassThrough(), { isTTY: true });
  const ended = new PlayLoop(table, shuffleConsole, openPrompt(keyboard, new PassThrough()), false).run();
  const hear = async (text: string) => {
    while (!said.some((line) => line.includes(text))) await settle();
  };
  await hear('Waiting for North.');
  return { game, keyboard, said, hear, ended };
}

afterEach(() => jest.restoreAllMocks());

describe('a player who waits for somebody elsewhere', () => {
  it('has a move turned down, not kept, and is heard again when the turn comes', async () => {
    const { game, keyboard, hear, ended } = await southWaits();
    keyboard.write('wheal\n');
    await hear('It is not your turn.');
    await game.move(0, { type: 'reveal' });
    await hear('Round 2');
    keyboard.write('whale\n');
    await ended;
    expect(await game.view(1)).toMatchObject({ winner: 1, players: [{ score: 0 }, { score: 5 }] });
  });

  it('can resign', async () => {
    const { game, keyboard, ended } = await southWaits();
    keyboard.write('/resign\n');
    await ended;
    expect(await game.view(1)).toMatchObject({ status: 'over', winner: 0 });
  });

  it('can leave with Ctrl-D, and is told the way back at the start and then', async () => {
    const { keyboard, said, ended } = await southWaits();
    keyboard.end();
    await ended;
    expect(said.filter((line) => line === 'The way back')).toHaveLength(2);
  });
});
