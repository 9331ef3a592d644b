import { Controller, Inject } from '@nestjs/common';
import { quizCalls as calls, type ReplyOf, type RequestOf } from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { Quizzes } from './quizzes';

type In<Name extends keyof typeof calls> = RequestOf<(typeof calls)[Name]>;
type Out<Name extends keyof typeof calls> = Promise<ReplyOf<(typeof calls)[Name]>>;

@Controller()
export class QuizzesController {
  constructor(@Inject(Quizzes) private readonly quizzes: Quizzes) {}

  @Answers(calls.create)
  create(request: In<'create'>): Out<'create'> {
    return this.quizzes.create(request);
  }

  @Answers(calls.join)
  join(request: In<'join'>): Out<'join'> {
    return this.quizzes.join(request);
  }

  @Answers(calls.get)
  get(request: In<'get'>): Out<'get'> {
    return this.quizzes.get(request);
  }

  @Answers(calls.views)
  async views(request: In<'views'>): Out<'views'> {
    return { views: await this.quizzes.views(request) };
  }

  @Answers(calls.next)
  next(request: In<'next'>): Out<'next'> {
    return this.quizzes.next(request);
  }

  @Answers(calls.answer)
  answer(request: In<'answer'>): Out<'answer'> {
    return this.quizzes.answer(request);
  }

  @Answers(calls.close)
  close(request: In<'close'>): Out<'close'> {
    return this.quizzes.close(request);
  }

  @Answers(calls.player)
  player(request: In<'player'>): Out<'player'> {
    return this.quizzes.changePlayer(request);
  }

  @Answers(calls.results)
  results(request: In<'results'>): Out<'results'> {
    return this.quizzes.results(request);
  }

  @Answers(calls.remove)
  async remove(request: In<'remove'>): Out<'remove'> {
    await this.quizzes.remove(request);
    return {};
  }
}
