import { Controller, Inject } from '@nestjs/common';
import { type ReplyOf, type RequestOf, researchCalls } from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { Researcher } from './researcher';

const { ask } = researchCalls;

@Controller()
export class ResearchController {
  constructor(@Inject(Researcher) private readonly researcher: Researcher) {}

  @Answers(ask)
  ask({ question, selection, patienceMs }: RequestOf<typeof ask>): Promise<ReplyOf<typeof ask>> {
    return this.researcher.ask(question, selection, patienceMs);
  }
}
