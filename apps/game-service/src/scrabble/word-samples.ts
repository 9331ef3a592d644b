import { Inject, Injectable } from '@nestjs/common';
import { unwrap } from '@wordmill/contracts';
import type { SampleWords } from '@wordmill/games';
import { VocabularyReader } from '@wordmill/lexicon';
import { Blobs } from '@wordmill/platform';
import { GameBooks } from '../games/game-books';

/** Words read at one place. Neighbours may be alphabetical, so a sample needs many places. */
const STRETCH = 100;

/** Samples of the books' vocabularies. The work is bounded however large a book is, and comes in short steps. */
@Injectable()
export class WordSamples {
  constructor(
    @Inject(GameBooks) private readonly books: GameBooks,
    @Inject(Blobs) private readonly blobs: Blobs,
  ) {}

  readonly of: SampleWords = async (book, limit) => {
    const [version] = await this.books.versions([book]);
    const vocabulary = unwrap(
      await VocabularyReader.open((start, end) => this.blobs.read(version!.vocabulary.hash, { start, end })),
    );
    const stretches = vocabulary.size <= limit ? 1 : Math.ceil(limit / STRETCH);
    const words: string[] = [];
    for (let index = 0; index < stretches; index++) {
      const start = Math.floor((index * vocabulary.size) / stretches);
      const ranked = unwrap(await vocabulary.ranked(start, stretches === 1 ? limit : STRETCH));
      words.push(...ranked.map(({ word }) => word));
    }
    return words;
  };
}
