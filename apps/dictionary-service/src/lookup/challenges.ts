import { Inject, Injectable } from '@nestjs/common';
import { OpenBook, quoteWords } from '@wordmill/books';
import type { BookVersion, dictionaryCalls, Quotation, ReplyOf } from '@wordmill/contracts';
import { Blobs } from '@wordmill/platform';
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

  /** Whether a word is valid is settled by nothing but the texts, read in order. */
  challenge(versions: readonly BookVersion[], typed: readonly string[], deadline: number): Promise<Quotes> {
    return this.scan(versions, typed.map(normaliseWord), deadline, false);
  }

  /** Asks the index first, so that each text is read only for words that it has. */
  quote(versions: readonly BookVersion[], typed: readonly string[], deadline: number): Promise<Quotes> {
    return this.scan(versions, typed.map(normaliseWord), deadline, true);
  }

  /** A line of a word list proves a word, but gives way to a sentence of a later book. */
  private scan(
    versions: readonly BookVersion[],
    words: readonly string[],
    deadline: number,
    trustsIndex: boolean,
  ): Promise<Quotes> {
    return this.scanner.scan(deadline, async (run) => {
      const quotes = new Map<string, Quotation & { version: string }>();
      let open = words;
      for (const version of versions) {
        const isProved = (word: string): boolean => trustsIndex || quotes.has(word);
        const indexed = await this.layers.check([version], open.filter(isProved));
        const wanted = [
          ...open.filter((word) => !isProved(word)),
          ...indexed.flatMap(({ word, foundIn }) => (foundIn ? word : [])),
        ];
        const found = await quoteWords(new OpenBook(version, this.blobs), wanted, (chunk, missing) =>
          run('scanText', [chunk, missing, version.language]),
        );
        for (const [word, { isListed, ...quotation }] of found) {
          if (!isListed || !quotes.has(word)) quotes.set(word, { version: version.id, ...quotation });
        }
        open = open.filter((word) => found.get(word)?.isListed ?? true);
      }
      return { quotes: words.map((word) => quotes.get(word) ?? null) };
    });
  }
}
