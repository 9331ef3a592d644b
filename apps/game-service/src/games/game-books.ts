import { Inject, Injectable } from '@nestjs/common';
import { bookCalls, type BookVersion, GAME_HOLDER } from '@wordmill/contracts';
import type { GameBook } from '@wordmill/games';
import { Cache, CACHE_POLICIES } from '@wordmill/lexicon';
import { Bus } from '@wordmill/platform';

const VERSIONS_KEPT = 500;

/** Beyond these, beside `english`, reading some books takes long enough for other players to notice. */
const LIGHT = { words: 150_000, bytes: 2 ** 23 } as const;

const awaitsKinds = ({ kinds, builtIn, body }: BookVersion): boolean =>
  !kinds && !builtIn && body.end - body.start > LIGHT.bytes;

/** The distinct words of some books, added up. */
export const wordsIn = (versions: readonly BookVersion[]): number =>
  versions.reduce((sum, { stats }) => sum + stats.distinct, 0);

/** Whether work on these books must keep out of the lane that ordinary games use. */
export function isHeavy(versions: readonly BookVersion[], fair: boolean): boolean {
  return wordsIn(versions.filter(({ builtIn }) => !builtIn)) > LIGHT.words || (fair && versions.some(awaitsKinds));
}

/** The books of games, through the dictionary-service. A game pins its versions, so they outlive their names. */
@Injectable()
export class GameBooks {
  private readonly known = new Cache<BookVersion>(VERSIONS_KEPT, CACHE_POLICIES.lru);

  constructor(@Inject(Bus) private readonly bus: Bus) {}

  /** The books that these names stand for now. */
  async resolve(names: readonly string[]): Promise<GameBook[]> {
    const distinct = [...new Set(names)];
    return this.named(distinct, await this.bus.call(bookCalls.resolve, { names: distinct }));
  }

  /** The same, kept for a game until it releases them. */
  async pin(game: string, names: readonly string[]): Promise<GameBook[]> {
    const distinct = [...new Set(names)];
    return this.named(distinct, await this.bus.call(bookCalls.pin, { holder: GAME_HOLDER + game, names: distinct }));
  }

  /** Keeps another game's books for this one too. */
  async pinAgain(game: string, books: readonly GameBook[]): Promise<void> {
    await this.bus.call(bookCalls.pin, { holder: GAME_HOLDER + game, ids: books.map(({ version }) => version) });
  }

  async release(game: string): Promise<void> {
    await this.bus.call(bookCalls.release, { holder: GAME_HOLDER + game });
  }

  /** The ids of the games that pinned books before a time. */
  async *holdersBefore(time: number): AsyncGenerator<string> {
    for (let after: string | null | undefined; after !== null;) {
      const { holders, next } = await this.bus.call(bookCalls.holders, { prefix: GAME_HOLDER, after });
      yield* holders.filter(({ pinnedAt }) => pinnedAt < time).map(({ holder }) => holder.slice(GAME_HOLDER.length));
      after = next;
    }
  }

  /** Where the text and the vocabulary of each book are. */
  async versions(books: readonly GameBook[]): Promise<BookVersion[]> {
    const ids = books.map(({ version }) => version);
    // A long book's kinds of words are stored a little after it is ready, and are too much work to find here.
    const known = ids.flatMap((id) => this.known.get(id) ?? []).filter((version) => !awaitsKinds(version));
    return known.length === ids.length ? known : this.remember(await this.bus.call(bookCalls.versions, { ids }));
  }

  private named(names: readonly string[], reply: { versions: BookVersion[] }): GameBook[] {
    return this.remember(reply).map(({ id }, index) => ({ name: names[index]!, version: id }));
  }

  private remember({ versions }: { versions: BookVersion[] }): BookVersion[] {
    for (const version of versions) this.known.set(version.id, version);
    return versions;
  }
}
