import { setImmediate as nextTurn } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { type AnswerSource, type BookVersion, isCacheable, unwrap } from '@wordmill/contracts';
import { Cache, CACHE_POLICIES } from '@wordmill/lexicon';
import { DictionaryManager } from './dictionary-manager';
import { LookupSettings } from './lookup-settings';

/** A longer list goes past the caches: it would push out what people ask for, and it shares its reads anyway. */
const MOST_WORDS_CACHED_AT_ONCE = 64;

/** The layers of this service, from the cheapest to the dearest. */
export const LAYERS = ['lru', 'lfu', 'bloom', 'index'] as const satisfies readonly AnswerSource[];
type Layer = (typeof LAYERS)[number];

/** The answer for one word. */
export interface Verdict {
  readonly word: string;
  /** The first version that has the word. */
  foundIn?: BookVersion;
  /** The layer that found it, or else the dearest one that it took to rule it out. */
  source: Layer;
}

function ruleOut(verdict: Verdict, layer: Layer): void {
  if (LAYERS.indexOf(layer) > LAYERS.indexOf(verdict.source)) verdict.source = layer;
}

/**
 * Answers exactly, from the cheapest layer that can: a cache of words found, a cache of words not found, a book's
 * Bloom filter for a sure no, or a block of its vocabulary. Keys hold the version, so nothing cached can go stale.
 */
@Injectable()
export class WordLayers {
  private readonly found: Cache<true>;
  private readonly absent: Cache<true>;

  constructor(
    @Inject(DictionaryManager) private readonly manager: DictionaryManager,
    @Inject(LookupSettings) settings: LookupSettings,
  ) {
    this.found = new Cache(settings.WORDMILL_FOUND_CACHE_SIZE, CACHE_POLICIES[settings.WORDMILL_FOUND_CACHE_POLICY]);
    this.absent = new Cache(settings.WORDMILL_ABSENT_CACHE_SIZE, CACHE_POLICIES[settings.WORDMILL_ABSENT_CACHE_POLICY]);
  }

  /** A verdict for each of these normalised words. */
  async check(versions: readonly BookVersion[], words: readonly string[]): Promise<Verdict[]> {
    const verdicts = words.map((word): Verdict => ({ word, source: 'lru' }));
    let open = verdicts;
    for (const version of versions) {
      if (open.length === 0) break;
      if (words.length <= MOST_WORDS_CACHED_AT_ONCE) await this.askCaches(version, open);
      // Other requests get a turn between the books of a long list.
      else await this.askBook(version, open).then(() => nextTurn());
      open = open.filter(({ foundIn }) => !foundIn);
    }
    return verdicts;
  }

  private async askCaches(version: BookVersion, verdicts: readonly Verdict[]): Promise<void> {
    const keyOf = ({ word }: Verdict): string => `${version.id} ${word}`;
    const unknown: Verdict[] = [];
    for (const verdict of verdicts) {
      const key = keyOf(verdict);
      if (this.found.get(key)) Object.assign(verdict, { foundIn: version, source: 'lru' });
      else if (this.absent.get(key)) ruleOut(verdict, 'lfu');
      else unknown.push(verdict);
    }
    if (unknown.length === 0) return;
    await this.askBook(version, unknown);
    for (const verdict of unknown) {
      if (isCacheable(verdict.word)) (verdict.foundIn ? this.found : this.absent).set(keyOf(verdict), true);
    }
  }

  private async askBook(version: BookVersion, verdicts: readonly Verdict[]): Promise<void> {
    const { bloom, vocabulary } = await this.manager.open(version);
    const maybes: Verdict[] = [];
    for (const verdict of verdicts) {
      if (bloom.mightHave(verdict.word)) maybes.push(verdict);
      else ruleOut(verdict, 'bloom');
    }
    const counts = unwrap(await vocabulary.countsOf(maybes.map(({ word }) => word)));
    maybes.forEach((verdict, i) => {
      verdict.source = 'index';
      if (counts[i]! > 0) verdict.foundIn = version;
    });
  }
}
