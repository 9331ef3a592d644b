import { Inject, Injectable } from '@nestjs/common';
import { type AnswerSource, answersMetric, type BookVersion } from '@wordmill/contracts';
import { Metrics, sharedCounter } from '@wordmill/platform';
import { normaliseWord } from '@wordmill/text';
import type { Counter } from 'prom-client';
import { HotWords } from './hot-words';
import { LAYERS, type Verdict, WordLayers } from './word-layers';

/** Looks words up as they were typed, and counts which layer answered. */
@Injectable()
export class Lookups {
  private readonly answers: Counter;

  constructor(
    @Inject(WordLayers) private readonly layers: WordLayers,
    @Inject(HotWords) private readonly hotWords: HotWords,
    @Inject(Metrics) metrics: Metrics,
  ) {
    this.answers = sharedCounter(metrics, answersMetric);
    for (const source of LAYERS) this.answers.inc({ source }, 0);
  }

  /** One word, which becomes hot if it is asked for often. */
  async one(
    versions: readonly BookVersion[],
    typed: string,
  ): Promise<{ word: string; valid: boolean; source: AnswerSource }> {
    const verdict = (await this.verdicts(versions, [typed]))[0]!;
    this.hotWords.asked(versions, verdict);
    return { word: verdict.word, valid: verdict.foundIn !== undefined, source: verdict.source };
  }

  /** Whether any of the versions has each word. */
  async many(versions: readonly BookVersion[], typed: readonly string[]): Promise<{ valid: boolean[] }> {
    return { valid: (await this.verdicts(versions, typed)).map(({ foundIn }) => foundIn !== undefined) };
  }

  private async verdicts(versions: readonly BookVersion[], typed: readonly string[]): Promise<Verdict[]> {
    const verdicts = await this.layers.check(versions, typed.map(normaliseWord));
    for (const layer of LAYERS) {
      const answered = verdicts.filter(({ source }) => source === layer).length;
      if (answered > 0) this.answers.inc({ source: layer }, answered);
    }
    return verdicts;
  }
}
