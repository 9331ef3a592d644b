import { Controller, Inject } from '@nestjs/common';
import { type ReplyOf, type RequestOf, scrabbleBotCalls } from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { Study } from './study';

const { moves, review } = scrabbleBotCalls;

@Controller()
export class ScrabbleBotsController {
  constructor(@Inject(Study) private readonly study: Study) {}

  @Answers(moves)
  moves(search: RequestOf<typeof moves>): Promise<ReplyOf<typeof moves>> {
    return this.study.plays(search);
  }

  @Answers(review)
  review({ access }: RequestOf<typeof review>): Promise<ReplyOf<typeof review>> {
    return this.study.review(access);
  }
}
