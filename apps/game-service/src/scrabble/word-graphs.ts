import { Inject, Injectable } from '@nestjs/common';
import { Problem, SCRABBLE_BOT_LIMITS } from '@wordmill/contracts';
import type { GameBook } from '@wordmill/games';
import { Blobs, derivedBlob, MissingBlobError, Store, type ThreadPool } from '@wordmill/platform';
import type { TileSet } from '@wordmill/scrabble';
import { lettersOf, LEXICON_FILE_VERSION } from '@wordmill/scrabble-bots';
import { GameBooks } from '../games/game-books';
import type { BotTasks } from './scrabble-bots.thread';

/** What a word graph is compiled from. `key` is the same for the same versions, in any order, and the same letters. */
type GraphSource = Readonly<{ key: string; versions: readonly string[]; books: readonly GameBook[]; tiles: TileSet }>;

export function graphSource(books: readonly GameBook[], tiles: TileSet): GraphSource {
  const versions = [...new Set(books.map(({ version }) => version))].sort();
  return { key: `word-graph-${LEXICON_FILE_VERSION} ${lettersOf(tiles)} ${versions.join()}`, versions, books, tiles };
}

/** Word graph files: each is compiled once, and kept as a blob that all games and replicas share. */
@Injectable()
export class WordGraphs {
  private readonly underWay = new Map<string, Promise<Uint8Array>>();

  constructor(
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
  ) {}

  /** The file of a graph, compiled on one of `threads` if need be. Those who ask at once share the work. */
  file(source: GraphSource, threads: ThreadPool<BotTasks>): Promise<Uint8Array> {
    let file = this.underWay.get(source.key);
    if (!file) {
      file = this.fetch(source, threads).finally(() => this.underWay.delete(source.key));
      this.underWay.set(source.key, file);
    }
    return file;
  }

  private async fetch(source: GraphSource, threads: ThreadPool<BotTasks>): Promise<Uint8Array> {
    const { store, blobs } = this;
    try {
      return await blobs.readAll(await derivedBlob({ store, blobs }, source, () => this.compile(source, threads)));
    } catch (error) {
      if (!(error instanceof MissingBlobError)) throw error;
      throw new Problem('unknown-book', 'A book was deleted or replaced while its words were being read. Ask again.');
    }
  }

  private async compile({ books, tiles }: GraphSource, threads: ThreadPool<BotTasks>): Promise<Uint8Array> {
    const versions = await this.books.versions(books);
    const words = versions.reduce((sum, { stats }) => sum + stats.distinct, 0);
    if (words > SCRABBLE_BOT_LIMITS.words) {
      const limit = `plays can be searched among ${SCRABBLE_BOT_LIMITS.words} at most`;
      throw new Problem('too-many-words', `These books have ${words} distinct words between them, and ${limit}.`);
    }
    const vocabularies = await Promise.all(versions.map(({ vocabulary }) => this.blobs.readAll(vocabulary)));
    return threads.run('compile', { vocabularies, tiles });
  }
}
