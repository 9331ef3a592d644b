import { Controller, Inject } from '@nestjs/common';
import { type ReplyOf, type RequestOf, scrabbleBotCalls, scrabbleCalls, unwrap } from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { replayGcg, withWrittenTiles } from '@wordmill/scrabble';
import { ScrabbleGames } from './scrabble-games';
import { Study } from './study';

const { replay, record, quotation } = scrabbleCalls;
const { moves, review } = scrabbleBotCalls;

@Controller()
export class ScrabbleController {
  constructor(
    @Inject(ScrabbleGames) private readonly games: ScrabbleGames,
    @Inject(Study) private readonly study: Study,
  ) {}

  @Answers(replay)
  replay({ gcg, tiles }: RequestOf<typeof replay>): ReplyOf<typeof replay> {
    const { board, rules, ...replayed } = withWrittenTiles(unwrap(replayGcg(gcg, tiles)));
    return { ...replayed, rules: { ...rules, layout: [...rules.layout] }, board: [...board] };
  }

  @Answers(record)
  async record({ access }: RequestOf<typeof record>): Promise<ReplyOf<typeof record>> {
    return { gcg: await this.games.record(access) };
  }

  @Answers(quotation)
  quotation({ access, word }: RequestOf<typeof quotation>): Promise<ReplyOf<typeof quotation>> {
    return this.games.quote(access, word);
  }

  @Answers(moves)
  moves(search: RequestOf<typeof moves>): Promise<ReplyOf<typeof moves>> {
    return this.study.plays(search);
  }

  @Answers(review)
  review({ access }: RequestOf<typeof review>): Promise<ReplyOf<typeof review>> {
    return this.study.review(access);
  }
}
