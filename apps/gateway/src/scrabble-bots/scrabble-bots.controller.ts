import { Controller, Inject, Req } from '@nestjs/common';
import { type AnswerOf, type InputOf, scrabbleBotCalls, scrabbleBotRoutes } from '@wordmill/contracts';
import { Bus } from '@wordmill/platform';
import type { FastifyRequest } from 'fastify';
import { gameAccess } from '../games/game-access';
import { Access } from '../http/access';
import { Input, Serves } from '../http/serves';

const { moves, review } = scrabbleBotRoutes;

@Controller()
export class ScrabbleBotsController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Access) private readonly access: Access,
  ) {}

  @Serves(moves)
  moves(@Input() { body }: InputOf<typeof moves>): Promise<AnswerOf<typeof moves>> {
    return this.bus.call(scrabbleBotCalls.moves, body);
  }

  @Serves(review)
  review(
    @Input() { params }: InputOf<typeof review>,
    @Req() request: FastifyRequest,
  ): Promise<AnswerOf<typeof review>> {
    return this.bus.call(scrabbleBotCalls.review, { access: gameAccess(params.id, this.access.callerOf(request)) });
  }
}
