import { Inject, Injectable } from '@nestjs/common';
import { OpenBook } from '@wordmill/books';
import { learnLanguage, type LetterModel, type WordSample } from '@wordmill/cipher';
import { bookCalls, type BookVersion, unwrap } from '@wordmill/contracts';
import { Cache, CACHE_POLICIES, englishFrequencies } from '@wordmill/lexicon';
import { Blobs, Bus } from '@wordmill/platform';

/** The commonest words show a language's spelling. With no more than these, learning takes too little to need a thread. */
const WORDS_LEARNT = 20_000;
const MODELS_KEPT = 8;

/** The letter models of English and of books. */
@Injectable()
export class Languages {
  private readonly models = new Cache<LetterModel>(MODELS_KEPT, CACHE_POLICIES.lru);

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Blobs) private readonly blobs: Blobs,
  ) {}

  /** The model of the named books' language, or of English. */
  async of(names: string[] | undefined): Promise<LetterModel> {
    const versions = names ? (await this.bus.call(bookCalls.resolve, { names })).versions : [];
    const key = versions.map(({ id }) => id).join();
    const known = this.models.get(key);
    if (known) return known;

    const share = Math.ceil(WORDS_LEARNT / versions.length);
    const samples = names
      ? await Promise.all(versions.map((version) => this.sampleOf(version, share)))
      : [englishFrequencies()];
    const model = unwrap(learnLanguage(samples));
    this.models.set(key, model);
    return model;
  }

  private async sampleOf(version: BookVersion, size: number): Promise<WordSample> {
    // The built-in list has each word once, which says nothing of how often it is used.
    if (version.builtIn) return englishFrequencies();
    const reader = await new OpenBook(version, this.blobs).vocabulary();
    const ranked = unwrap(await reader.ranked(0, size));
    return { words: ranked.map(({ word }) => word), counts: ranked.map(({ count }) => count) };
  }
}
