import { Module } from '@nestjs/common';
import { LibraryModule } from '../library/library.module';
import { BookAccess } from './book-access';
import { Challenges } from './challenges';
import { DictionaryManager } from './dictionary-manager';
import { HotWords } from './hot-words';
import { LookupSettings, readLookupSettings } from './lookup-settings';
import { LookupController } from './lookup.controller';
import { Lookups } from './lookups';
import { Scanner } from './scanner';
import { WordFinder } from './word-finder';
import { WordLayers } from './word-layers';

@Module({
  imports: [LibraryModule],
  controllers: [LookupController],
  providers: [
    { provide: LookupSettings, useFactory: readLookupSettings },
    BookAccess,
    Challenges,
    DictionaryManager,
    HotWords,
    Lookups,
    Scanner,
    WordFinder,
    WordLayers,
  ],
})
export class LookupModule {}
