import { Controller, Inject, Req, Res } from '@nestjs/common';
import { type AnswerOf, type InputOf, scrabbleCalls, scrabbleRoutes, unwrap } from '@wordmill/contracts';
import { decodeText } from '@wordmill/formats';
import { Bus } from '@wordmill/platform';
import { GCG_LIMITS } from '@wordmill/scrabble';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { gameAccess } from '../games/game-access';
import { Access } from '../http/access';
import { asDownload } from '../http/download';
import { readBody } from '../http/json-body';
import { Input, Serves } from '../http/serves';

const { replay, record, quotation } = scrabbleRoutes;

@Controller()
export class ScrabbleController {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Access) private readonly access: Access,
  ) {}

  @Serves(replay)
  async replay(
    @Input() { query }: InputOf<typeof replay>,
    @Req() request: FastifyRequest,
  ): Promise<AnswerOf<typeof replay>> {
    const { text } = unwrap(await decodeText(await readBody(request.raw, GCG_LIMITS.bytes)));
    return this.bus.call(scrabbleCalls.replay, { gcg: text, ...query });
  }

  @Serves(record)
  async record(
    @Input() { params }: InputOf<typeof record>,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const access = gameAccess(params.id, this.access.callerOf(request));
    const { gcg } = await this.bus.call(scrabbleCalls.record, { access });
    void asDownload(reply, `${access.id}.gcg`, 'text/plain');
    return gcg;
  }

  @Serves(quotation)
  quotation(
    @Input() { params }: InputOf<typeof quotation>,
    @Req() request: FastifyRequest,
  ): Promise<AnswerOf<typeof quotation>> {
    const access = gameAccess(params.id, this.access.callerOf(request));
    return this.bus.call(scrabbleCalls.quotation, { access, word: params.word });
  }
}
