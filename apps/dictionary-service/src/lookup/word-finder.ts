import { Inject, Injectable } from '@nestjs/common';
import { type BookVersion, type dictionaryCalls, type ReplyOf, unwrap } from '@wordmill/contracts';
import { DictionaryManager } from './dictionary-manager';
import { Scanner } from './scanner';
import { cursorAfter, noticesOf, searchOf, type WordQuery } from './word-search';

/** Searches vocabularies a piece at a time, so that memory is bounded by the page and not by the books. */
@Injectable()
export class WordFinder {
  constructor(
    @Inject(DictionaryManager) private readonly manager: DictionaryManager,
    @Inject(Scanner) private readonly scanner: Scanner,
  ) {}

  async find(
    versions: readonly BookVersion[],
    query: WordQuery,
    deadline: number,
  ): Promise<ReplyOf<typeof dictionaryCalls.findWords>> {
    const search = searchOf(query);
    // One word more than the page shows whether another page follows.
    const wider = { ...search, limit: search.limit + 1 };
    const found = await this.scanner.scan(deadline, async (run) => {
      let best: string[] = [];
      for (const version of versions) {
        const { vocabulary } = await this.manager.open(version);
        for await (const piece of vocabulary.runs()) {
          best = unwrap(await run('scanVocabulary', [piece, wider, best]));
          // A vocabulary is in this order too, so the rest of it comes after a page that it has filled.
          if (search.order === 'alphabetical' && versions.length === 1 && best.length === wider.limit) break;
        }
      }
      return best;
    });
    const words = found.slice(0, search.limit);
    const next = found.length > words.length ? cursorAfter(search, words.at(-1)!) : null;
    return { words, next, ...(search.order === 'random' && { seed: search.seed }), ...noticesOf(query) };
  }
}
