import { Inject, Injectable } from '@nestjs/common';
import {
  answersMetric,
  bookRecords,
  dictionaryCalls,
  hotKey,
  hotVerdict,
  isCacheable,
  type ReplyOf,
  type RequestOf,
} from '@wordmill/contracts';
import { Bus, Metrics, sharedCounter, Store } from '@wordmill/platform';
import { normaliseWord } from '@wordmill/text';
import type { Counter } from 'prom-client';

type LookUp = typeof dictionaryCalls.lookUp;

/** Answers a hot word from the shared cache, and asks the dictionary-service about any other. */
@Injectable()
export class WordLookup {
  private readonly hotAnswers: Counter.Internal;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Metrics) metrics: Metrics,
  ) {
    this.hotAnswers = sharedCounter(metrics, answersMetric).labels('hot');
    this.hotAnswers.inc(0);
  }

  async lookUp(request: RequestOf<LookUp>): Promise<ReplyOf<LookUp>> {
    const word = normaliseWord(request.word);
    // The names are resolved in the same step, so a book that was replaced or deleted cannot answer.
    const valid = isCacheable(word)
      ? hotVerdict(await this.store.cachedThrough(bookRecords, request.books, hotKey(word)))
      : undefined;
    if (valid === undefined) return this.bus.call(dictionaryCalls.lookUp, request);
    this.hotAnswers.inc();
    return { word, valid, source: 'hot' };
  }
}
