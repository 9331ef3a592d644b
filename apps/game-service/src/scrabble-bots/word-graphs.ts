import { Inject, Injectable } from '@nestjs/common';
import { bookCalls, Problem, SCRABBLE_BOT_LIMITS, unwrap } from '@wordmill/contracts';
import { Blobs, Bus, derivedBlob, MissingBlobError, Store } from '@wordmill/platform';
import type { TileSet } from '@wordmill/scrabble';
import { lettersOf, LEXICON_FILE_VERSION } from '@wordmill/scrabble-bots';
import type { ThreadLane } from './thread-lane';

/** What a word graph is compiled from. `key` is the same for the same versions, in any order, and the same letters. */
export type GraphSource = Readonly<{ key: string; versions: readonly string[]; tiles: TileSet }>;

export function graphSource(versionIds: readonly string[], tiles: TileSet): GraphSource {
  const versions = [...new Set(versionIds)].sort();
  return { key: `word-graph-${LEXICON_FILE_VERSION} ${lettersOf(tiles)} ${versions.join()}`, versions, tiles };
}

/** Word graph files: each is compiled once, and kept as a blob that all games and replicas share. */
@Injectable()
export class WordGraphs {
  private readonly underWay = new Map<string, Promise<Uint8Array>>();

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
  ) {}

  /** The file of a graph, compiled in `lane` if need be. Those who ask at once share the work. */
  file(source: GraphSource, lane: ThreadLane): Promise<Uint8Array> {
    let file = this.underWay.get(source.key);
    if (!file) {
      file = this.fetch(source, lane).finally(() => this.underWay.delete(source.key));
      this.underWay.set(source.key, file);
    }
    return file;
  }

  private async fetch(source: GraphSource, lane: ThreadLane): Promise<Uint8Array> {
    const { store, blobs } = this;
    try {
      return await blobs.readAll(await derivedBlob({ store, blobs }, source, () => this.compile(source, lane)));
    } catch (error) {
      if (!(error instanceof MissingBlobError)) throw error;
      throw new Problem('unknown-book', 'A book was deleted or replaced while its words were being read. Ask again.');
    }
  }

  private async compile({ versions: ids, tiles }: GraphSource, lane: ThreadLane): Promise<Uint8Array> {
    const { versions } = await this.bus.call(bookCalls.versions, { ids: [...ids] });
    const words = versions.reduce((sum, { stats }) => sum + stats.distinct, 0);
    if (words > SCRABBLE_BOT_LIMITS.words) {
      const limit = `plays can be searched among ${SCRABBLE_BOT_LIMITS.words} at most`;
      throw new Problem('too-many-words', `These books have ${words} distinct words between them, and ${limit}.`);
    }
    const vocabularies = await Promise.all(versions.map(({ vocabulary }) => this.blobs.readAll(vocabulary)));
    return unwrap(await lane.run('compile', { vocabularies, tiles }));
  }
}
