import type { Socket } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import { dictionaryCalls, isProblem, parseInput, Problem, unwrap, wordRequestSchema } from '@wordmill/contracts';
import { Bus, Log, Metrics } from '@wordmill/platform';
import { Counter } from 'prom-client';
import { WordLookup } from '../dictionary/word-lookup';
import { parseLine } from './line-request';

/** Answers the lines of the line protocol. */
@Injectable()
export class LineAnswers {
  private readonly requests: Counter<'outcome'>;

  constructor(
    @Inject(WordLookup) private readonly words: WordLookup,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Log) private readonly log: Log,
    @Inject(Metrics) metrics: Metrics,
  ) {
    this.requests = new Counter({
      name: 'wordmill_line_requests_total',
      help: 'Requests of the line protocol, by outcome: true, false, or an error code.',
      labelNames: ['outcome'],
      registers: [metrics],
    });
  }

  /** Whether the word that a line names is in its books. */
  async answer(line: string): Promise<string> {
    const { kind, ...asked } = unwrap(parseLine(line));
    const request = parseInput(wordRequestSchema, asked, 'line');
    const { valid } = await (kind === 'query'
      ? this.words.lookUp(request)
      : this.bus.call(dictionaryCalls.challenge, request));
    this.requests.inc({ outcome: String(valid) });
    return `${String(valid)}\n`;
  }

  /** `false` for a request that can never be true as it stands. Otherwise nothing, since `false` might be wrong. */
  refusal(error: unknown, { remoteAddress: client }: Socket): string {
    const { code, detail } = error instanceof Problem ? error : { code: 'internal-error', detail: undefined };
    this.requests.inc({ outcome: code });
    if (detail === undefined) this.log.error({ err: error, client }, 'a line failed');
    else this.log.warn({ code, detail, client }, 'a line was refused');
    return isProblem(error, 'malformed-request', 'too-large', 'unknown-book', 'unknown-chapter') ? 'false\n' : '';
  }
}
