import { EventEmitter } from 'node:events';
import { setImmediate as settle } from 'node:timers/promises';
import { gameCalls, Problem } from '@wordmill/contracts';
import { GameFeeds } from './game-feeds';

// A real broker cannot be told to lose one broadcast, nor a socket to fill on cue, so both are scripted here.
async function following() {
  const game = { version: 1 as number | null, isAway: false };
  const [sent, closer, raw] = [
    [] as number[],
    new AbortController(),
    Object.assign(new EventEmitter(), { writableNeedDrain: false }),
  ];
  let [broadcast, catchUp]: any[] = [];
  const bus = {
    subscribe: (_, listener) => (broadcast = listener),
    call(call, { after = 0, limit }) {
      if (call === gameCalls.versions) return Promise.resolve({ versions: [game.version] });
      if (game.isAway) return Promise.reject(new Problem('service-unavailable', 'Away.'));
      const events = Array.from({ length: Math.min(limit, game.version! - after) }, (_, i) => ({
        version: after + i + 1,
      }));
      return Promise.resolve({ events, version: game.version });
    },
  };
  const stream = { closed: closer.signal, send: ({ id }) => sent.push(id), end: () => closer.abort() };
  const feeds = new GameFeeds(
    bus as any,
    { open: () => stream } as any,
    { every: (_ms, _name, chore) => (catchUp = chore) } as any,
  );
  await feeds.onModuleInit();
  await feeds.follow({ id: 'game', digest: null, isKey: false }, undefined, { raw } as any);
  await settle();
  return {
    game,
    sent,
    raw,
    stream,
    announce: () => settle(broadcast({ id: 'game', version: game.version })),
    catchUp: async () => settle(await catchUp()),
  };
}

describe("a game's event stream", () => {
  it('catches up from the log when a broadcast is lost, and sends nothing twice when one is repeated', async () => {
    const { game, sent, announce, catchUp } = await following();
    game.version = 3;
    await catchUp();
    expect(sent).toEqual([1, 2, 3]);
    await Promise.all([announce(), announce()]);
    expect(sent).toEqual([1, 2, 3]);
  });

  it('stays open through an outage, and goes on without a gap', async () => {
    const { game, sent, announce, catchUp } = await following();
    Object.assign(game, { version: 2, isAway: true });
    await announce();
    game.isAway = false;
    await catchUp();
    expect(sent).toEqual([1, 2]);
  });

  it('fetches nothing for a slow reader until it has read what it was sent', async () => {
    const { game, sent, raw, announce } = await following();
    [game.version, raw.writableNeedDrain] = [25, true];
    await announce();
    expect(sent).toEqual([1]);
    raw.writableNeedDrain = false;
    await settle(raw.emit('drain'));
    expect(sent).toHaveLength(25);
  });

  it('ends when its game is gone', async () => {
    const { game, stream, catchUp } = await following();
    game.version = null;
    await catchUp();
    expect(stream.closed.aborted).toBe(true);
  });
});
