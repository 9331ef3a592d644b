import { Controller, Inject, Res } from '@nestjs/common';
import { type InputOf, researchRoutes as routes } from '@wordmill/contracts';
import type { FastifyReply } from 'fastify';
import { Input, Serves } from '../http/serves';
import { Inquiries } from './inquiries';

@Controller()
export class CorpusController {
  constructor(@Inject(Inquiries) private readonly inquiries: Inquiries) {}

  @Serves(routes.corpusWords)
  words(@Input() { query }: InputOf<typeof routes.corpusWords>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'words', ...query }, reply);
  }

  @Serves(routes.corpusConcordance)
  concordance(@Input() { query }: InputOf<typeof routes.corpusConcordance>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'concordance', ...query }, reply);
  }

  @Serves(routes.corpusDispersion)
  dispersion(@Input() { query }: InputOf<typeof routes.corpusDispersion>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'dispersion', ...query }, reply);
  }

  @Serves(routes.corpusPhrases)
  phrases(@Input() { query }: InputOf<typeof routes.corpusPhrases>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'phrases', ...query }, reply);
  }

  @Serves(routes.corpusCollocates)
  collocates(@Input() { query }: InputOf<typeof routes.corpusCollocates>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'collocates', ...query }, reply);
  }

  @Serves(routes.corpusKeywords)
  keywords(@Input() { query }: InputOf<typeof routes.corpusKeywords>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'keywords', ...query }, reply);
  }

  @Serves(routes.corpusMeasures)
  measures(@Input() { query }: InputOf<typeof routes.corpusMeasures>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'measures', ...query }, reply);
  }
}
