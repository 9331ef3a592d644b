import { Inject, Injectable } from '@nestjs/common';
import type { BookVersion, dictionaryCalls, ReplyOf } from '@wordmill/contracts';
import { findEvidence } from '@wordmill/lexicon';
import { Blobs, bodySource } from '@wordmill/platform';
import { normaliseWord } from '@wordmill/text';
import { Scanner } from './scanner';
import { WordLayers } from './word-layers';

type Quotes = ReplyOf<typeof dictionaryCalls.quoteWords>;

/** Finds words in the texts of books. */
@Injectable()
export class Challenges {
  constructor(
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Scanner) private readonly scanner: Scanner,
    @Inject(WordLayers) private readonly layers: WordLayers,
  ) {}

  /** Reads nothing but the texts, in order, until every word is found. */
  challenge(versions: readonly BookVersion[], typed: readonly string[], deadline: number): Promise<Quotes> {
    return this.scan(versions, typed.map(normaliseWord), deadline, () => true);
  }

  /** Asks the index first, so that each text is read only for words that it has. */
  async quote(versions: readonly BookVersion[], typed: readonly string[], deadline: number): Promise<Quotes> {
    const words = typed.map(normaliseWord);
    const homes = new Map((await this.layers.check(versions, words)).map(({ word, foundIn }) => [word, foundIn]));
    return this.scan(versions, words, deadline, (word, version) => homes.get(word) === version);
  }

  private scan(
    versions: readonly BookVersion[],
    words: readonly string[],
    deadline: number,
    mayHave: (word: string, version: BookVersion) => boolean,
  ): Promise<Quotes> {
    return this.scanner.scan(deadline, async (run) => {
      const quotes = new Map<string, { version: string; quote: string }>();
      for (const version of versions) {
        const evidence = await findEvidence(
          bodySource(this.blobs, version),
          words.filter((word) => !quotes.has(word) && mayHave(word, version)),
          (chunk, missing) => run('scanText', [chunk, missing, version.language]),
        );
        for (const [word, quote] of evidence) quotes.set(word, { version: version.id, quote });
      }
      return { quotes: words.map((word) => quotes.get(word) ?? null) };
    });
  }
}
