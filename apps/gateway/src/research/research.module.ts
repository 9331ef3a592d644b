import { Controller, Inject, Module, Res } from '@nestjs/common';
import { type AnswerOf, type InputOf, Problem, researchRoutes as routes } from '@wordmill/contracts';
import { STOP_WORD_LANGUAGES, stopWordsOf } from '@wordmill/research';
import type { FastifyReply } from 'fastify';
import { Input, Serves } from '../http/serves';
import { Inquiries } from './inquiries';

type In<Name extends keyof typeof routes> = InputOf<(typeof routes)[Name]>;

@Controller()
class ResearchController {
  constructor(@Inject(Inquiries) private readonly inquiries: Inquiries) {}

  @Serves(routes.concordance)
  concordance(@Input() { params, query }: In<'concordance'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'concordance', ...query, books: [params.name] }, reply);
  }

  @Serves(routes.dispersion)
  dispersion(@Input() { params, query }: In<'dispersion'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'dispersion', ...query, books: [params.name] }, reply);
  }

  @Serves(routes.phrases)
  phrases(@Input() { params, query }: In<'phrases'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'phrases', ...query, books: [params.name] }, reply);
  }

  @Serves(routes.collocates)
  collocates(@Input() { params, query }: In<'collocates'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'collocates', ...query, books: [params.name] }, reply);
  }

  @Serves(routes.keywords)
  keywords(@Input() { params, query }: In<'keywords'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'keywords', ...query, books: [params.name] }, reply);
  }

  @Serves(routes.measures)
  measures(@Input() { params, query }: In<'measures'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'measures', ...query, books: [params.name] }, reply);
  }

  @Serves(routes.chapterMeasures)
  chapterMeasures(@Input() { params, query }: In<'chapterMeasures'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'chapter-measures', ...query, books: [params.name] }, reply);
  }

  @Serves(routes.corpusWords)
  corpusWords(@Input() { query }: In<'corpusWords'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'words', ...query }, reply);
  }

  @Serves(routes.corpusConcordance)
  corpusConcordance(@Input() { query }: In<'corpusConcordance'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'concordance', ...query }, reply);
  }

  @Serves(routes.corpusDispersion)
  corpusDispersion(@Input() { query }: In<'corpusDispersion'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'dispersion', ...query }, reply);
  }

  @Serves(routes.corpusPhrases)
  corpusPhrases(@Input() { query }: In<'corpusPhrases'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'phrases', ...query }, reply);
  }

  @Serves(routes.corpusCollocates)
  corpusCollocates(@Input() { query }: In<'corpusCollocates'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'collocates', ...query }, reply);
  }

  @Serves(routes.corpusKeywords)
  corpusKeywords(@Input() { query }: In<'corpusKeywords'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'keywords', ...query }, reply);
  }

  @Serves(routes.corpusMeasures)
  corpusMeasures(@Input() { query }: In<'corpusMeasures'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'measures', ...query }, reply);
  }

  @Serves(routes.corpusTrends)
  corpusTrends(@Input() { query }: In<'corpusTrends'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'trends', ...query }, reply);
  }

  @Serves(routes.corpusMatrix)
  corpusMatrix(@Input() { query }: In<'corpusMatrix'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'matrix', ...query }, reply);
  }

  @Serves(routes.corpusDistances)
  corpusDistances(@Input() { query }: In<'corpusDistances'>, @Res() reply: FastifyReply): Promise<void> {
    return this.inquiries.answer({ kind: 'distances', ...query }, reply);
  }

  @Serves(routes.stopWords)
  async stopWords(@Input() { params: { language } }: In<'stopWords'>): Promise<AnswerOf<typeof routes.stopWords>> {
    const words = await stopWordsOf(language);
    if (words) return { language, words: [...words] };
    const known = STOP_WORD_LANGUAGES.join(', ');
    throw new Problem('no-stop-words', `There are no stop words for "${language}". There are for: ${known}.`);
  }
}

@Module({ controllers: [ResearchController], providers: [Inquiries], exports: [Inquiries] })
export class ResearchModule {}
