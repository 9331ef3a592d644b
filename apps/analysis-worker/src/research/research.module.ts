import { Module } from '@nestjs/common';
import { ResearchController } from './research.controller';
import { Researcher } from './researcher';
import { Runs } from './runs';
import { SearchIndexes } from './search-indexes';
import { Shelves } from './shelves';
import { ResearchThreads } from './threads';

@Module({ controllers: [ResearchController], providers: [Researcher, ResearchThreads, Runs, SearchIndexes, Shelves] })
export class ResearchModule {}
