import { Controller, Inject, Req, Res, UseGuards } from '@nestjs/common';
import {
  type AnswerOf,
  type InputOf,
  scrabbleBotCalls,
  scrabbleBotRoutes,
  scrabbleCalls,
  scrabbleRoutes,
  unwrap,
} from '@wordmill/contracts';
import { decodeText } from '@wordmill/formats';
import { Bus } from '@wordmill/platform';
import { GCG_LIMITS } from '@wordmill/scrabble';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Principal } from '../access/access';
import { Asker } from '../access/principal.guard';
import { asDownload } from '../http/download';
import { readBody } from '../http/json-body';
import { Input, Serves } from '../http/serves';
import { gameAccess, TokenGuard } from './tokens';

const { replay, record, quotation } = scrabbleRoutes;
const { moves, analysis, review } = scrabbleBotRoutes;

const JSON_TYPE = 'application/json; charset=utf-8';

@Controller()
export class ScrabbleController {
  constructor(@Inject(Bus) private readonly bus: Bus) {}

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
    @Asker() asker: Principal,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const access = gameAccess(params.id, asker);
    const { gcg } = await this.bus.call(scrabbleCalls.record, { access });
    void asDownload(reply, `${access.id}.gcg`, 'text/plain');
    return gcg;
  }

  @Serves(quotation)
  quotation(
    @Input() { params }: InputOf<typeof quotation>,
    @Asker() asker: Principal,
  ): Promise<AnswerOf<typeof quotation>> {
    const access = gameAccess(params.id, asker);
    return this.bus.call(scrabbleCalls.quotation, { access, word: params.word });
  }

  @Serves(moves)
  async moves(
    @Input() { body }: InputOf<typeof moves>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { json } = await this.bus.call(scrabbleBotCalls.movesAsJson, body);
    void reply.type(JSON_TYPE);
    return json;
  }

  @Serves(analysis)
  @UseGuards(TokenGuard)
  async analysis(
    @Input() { params, body }: InputOf<typeof analysis>,
    @Asker() asker: Principal,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { json } = await this.bus.call(scrabbleBotCalls.analysis, { ...body, access: gameAccess(params.id, asker) });
    void reply.type(JSON_TYPE);
    return json;
  }

  @Serves(review)
  review(
    @Input() { params, query }: InputOf<typeof review>,
    @Asker() asker: Principal,
  ): Promise<AnswerOf<typeof review>> {
    return this.bus.call(scrabbleBotCalls.review, { ...query, access: gameAccess(params.id, asker) });
  }
}
