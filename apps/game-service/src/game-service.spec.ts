import { randomUUID } from 'node:crypto';
import { Controller, Module } from '@nestjs/common';
import { countText, storeCounts } from '@wordmill/books';
import {
  bookCalls,
  type BookVersion,
  GAME_HOLDER,
  GAME_LIMITS,
  gameCalls,
  type NewGame,
  type ScrabbleGame,
} from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { type InProcess, startInProcess, until } from '@wordmill/platform/testing';
import { bytesSource, TOKEN_RULES_VERSION } from '@wordmill/text';
import { GameServiceModule } from './game-service.module';

const DAY_MS = 86_400_000;
const MOST_OPEN = 5;
const NOVEL = Buffer.from('A card came to the ward, and nobody saw the lanterns, or heard a word in the cold.');
let service: InProcess;
let novel: BookVersion;
const pinned = new Set<string>();

/** The dictionary-service's part, with one book. */
@Controller()
class Library {
  @Answers(bookCalls.pin)
  pin({ holder }: { holder: string }) {
    pinned.add(holder);
    return { versions: [novel] };
  }

  @Answers(bookCalls.release)
  release({ holder }: { holder: string }) {
    pinned.delete(holder);
    return null;
  }

  @Answers(bookCalls.holders)
  holders() {
    return { holders: [], next: null };
  }
}

@Module({ controllers: [Library] })
class LibraryModule {}

async function start(game: Omit<NewGame, 'books'>) {
  const id = randomUUID();
  const digests = Array.from({ length: GAME_LIMITS.seats }, (_, seat) => ({ token: `t${seat}`, invite: `i${seat}` }));
  await service.bus.call(gameCalls.create, { id, game: { ...game, books: ['novel'] }, digests, watch: 'w' });
  const access = { id, digest: 't0', isKey: false };
  return {
    id,
    access,
    view: async () => (await service.bus.call(gameCalls.get, { access })).game,
    move: (type: 'resign' | 'reveal') =>
      service.bus.call(gameCalls.move, { access, move: { type }, key: randomUUID() }),
  };
}

const listed = async () => (await service.bus.call(gameCalls.list, { limit: 100 })).games;
const remove = (id: string) => service.bus.call(gameCalls.remove, { id });
const advanceUntil = (stepMs: number, check: () => Promise<boolean>) =>
  until(async () => (await check()) || (service.clock.advance(stepMs), false));

beforeAll(async () => {
  const variables = { WORDMILL_MAX_OPEN_GAMES: String(MOST_OPEN) };
  service = await startInProcess({ modules: [GameServiceModule, LibraryModule] }, variables);
  const text = await service.blobs.put(NOVEL);
  novel = {
    ...(await storeCounts(await countText(bytesSource(NOVEL)), service.blobs)),
    ...{ id: text.hash.slice(0, 32), upload: text, options: { boilerplate: 'skip' }, builtIn: false, ranges: 1 },
    ...{ text, body: { start: 0, end: NOVEL.length }, format: 'text', encoding: 'utf-8', notices: [] },
    tokenRules: TOKEN_RULES_VERSION,
  };
});
afterEach(async () => Promise.all((await listed()).map(({ id }) => remove(id))));
afterAll(() => service.stop());

describe("a game's time", () => {
  it('runs on a clock only while the service does, and a flag falls with nobody looking', async () => {
    const { view, access } = await start({ kind: 'scrabble', options: { clock: { seconds: 5 } } });
    service.clock.advance(1000);
    expect(await view()).toMatchObject({ clocks: [4000, 5000] });
    service.clock.advance(DAY_MS);
    const { status, clocks } = (await view()) as ScrabbleGame;
    expect([status, clocks![0]! >= 4000]).toEqual(['playing', true]);

    // The list shows games as they are stored, so it is not what makes the flag fall.
    await advanceUntil(500, async () => (await listed())[0]!.status === 'over');
    expect(await view()).toMatchObject({ ending: 'time', winner: 1, clocks: [0, 5000] });
    const { events } = await service.bus.call(gameCalls.events, { access, limit: 1, withGames: false });
    expect(events).toMatchObject([{ type: 'timed-out', seat: 0 }]);
  });

  it('is up after thirty idle days, which makes room for others and gives its books back', async () => {
    const shuffle = () => start({ kind: 'shuffle' });
    const full = { status: 429, code: 'too-many-games' };
    const [idle, active] = [await shuffle(), await shuffle()];
    for (let count = 2; count < MOST_OPEN; count++) await shuffle();
    await expect(shuffle()).rejects.toMatchObject(full);
    await idle.move('resign');
    await shuffle();
    await expect(shuffle()).rejects.toMatchObject(full);

    service.clock.advance(29 * DAY_MS);
    await active.move('reveal');
    expect((await idle.view()).status).toBe('over');
    await advanceUntil(DAY_MS / 24, async () => (await listed()).length === 1 && pinned.size === 1);
    expect([...pinned]).toEqual([GAME_HOLDER + active.id]);
    await expect(idle.view()).rejects.toMatchObject({ code: 'unknown-game' });
    expect((await (await shuffle()).view()).status).toBe('playing');
    await remove(active.id);
    await expect(active.view()).rejects.toMatchObject({ code: 'unknown-game' });
  });
});
