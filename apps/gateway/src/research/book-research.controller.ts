import { Controller, Inject, Res } from '@nestjs/common';
import { type InputOf, researchRoutes as routes } from '@wordmill/contracts';
import type { FastifyReply } from 'fastify';
import { Input, Serves } from '../http/serves';
import { Inquiries } from './inquiries';

@Controller()
export class BookResearchController {
  constructor(@Inject(Inquiries) private readonly inquiries: Inquiries) {}

  @Serves(routes.concordance)
  concordance(@Input() input: InputOf<typeof routes.concordance>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'concordance', ...input.query, books: [input.params.name] }, reply);
  }

  @Serves(routes.dispersion)
  dispersion(@Input() input: InputOf<typeof routes.dispersion>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'dispersion', ...input.query, books: [input.params.name] }, reply);
  }

  @Serves(routes.phrases)
  phrases(@Input() input: InputOf<typeof routes.phrases>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'phrases', ...input.query, books: [input.params.name] }, reply);
  }

  @Serves(routes.collocates)
  collocates(@Input() input: InputOf<typeof routes.collocates>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'collocates', ...input.query, books: [input.params.name] }, reply);
  }

  @Serves(routes.keywords)
  keywords(@Input() input: InputOf<typeof routes.keywords>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'keywords', ...input.query, books: [input.params.name] }, reply);
  }

  @Serves(routes.measures)
  measures(@Input() input: InputOf<typeof routes.measures>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'measures', ...input.query, books: [input.params.name] }, reply);
  }

  @Serves(routes.sheet)
  sheet(@Input() input: InputOf<typeof routes.sheet>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'sheet', ...input.query, books: [input.params.name] }, reply);
  }
}
