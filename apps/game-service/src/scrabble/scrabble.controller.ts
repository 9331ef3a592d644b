import { Controller, Inject } from '@nestjs/common';
import { type ReplyOf, type RequestOf, scrabbleBotCalls, scrabbleCalls, unwrap } from '@wordmill/contracts';
import { Answers, type CallContext } from '@wordmill/platform';
import { replayGcg, withWrittenTiles } from '@wordmill/scrabble';
import { Games } from '../games/games';
import { Study } from './study';

const { replay, record, quotation } = scrabbleCalls;
const { moves, movesAsJson, analysis, review } = scrabbleBotCalls;

@Controller()
export class ScrabbleController {
  constructor(
    @Inject(Games) private readonly games: Games,
    @Inject(Study) private readonly study: Study,
  ) {}

  @Answers(replay)
  replay({ gcg, tiles }: RequestOf<typeof replay>): ReplyOf<typeof replay> {
    const { board, rules, ...replayed } = withWrittenTiles(unwrap(replayGcg(gcg, tiles)));
    return { ...replayed, rules: { ...rules, layout: [...rules.layout] }, board: [...board] };
  }

  @Answers(record)
  async record({ access }: RequestOf<typeof record>): Promise<ReplyOf<typeof record>> {
    return { gcg: await this.study.record(access) };
  }

  @Answers(quotation)
  quotation({ access, word }: RequestOf<typeof quotation>): Promise<ReplyOf<typeof quotation>> {
    return this.games.explain(access, word);
  }

  @Answers(moves)
  async moves(search: RequestOf<typeof moves>, { signal }: CallContext): Promise<ReplyOf<typeof moves>> {
    return JSON.parse(await this.study.plays(search, signal)) as ReplyOf<typeof moves>;
  }

  @Answers(movesAsJson)
  async movesAsJson(search: RequestOf<typeof moves>, { signal }: CallContext): Promise<ReplyOf<typeof movesAsJson>> {
    return { json: await this.study.plays(search, signal) };
  }

  @Answers(analysis)
  async analysis(search: RequestOf<typeof analysis>, { signal }: CallContext): Promise<ReplyOf<typeof analysis>> {
    return { json: await this.study.analyse(search, signal) };
  }

  @Answers(review)
  review(request: RequestOf<typeof review>, { signal }: CallContext): Promise<ReplyOf<typeof review>> {
    return this.study.review(request, signal);
  }
}
