import { Module } from '@nestjs/common';
import { BookResearchController } from './book-research.controller';
import { CorpusController } from './corpus.controller';
import { Inquiries } from './inquiries';
import { StopWordsController } from './stop-words.controller';

@Module({ controllers: [BookResearchController, CorpusController, StopWordsController], providers: [Inquiries] })
export class ResearchModule {}
