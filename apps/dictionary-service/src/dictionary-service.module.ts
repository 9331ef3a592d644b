import { Module } from '@nestjs/common';
import { BookViews } from './catalogue/book-views';
import { Catalogue } from './catalogue/catalogue';
import { CatalogueController } from './catalogue/catalogue.controller';
import { DeletedBooks } from './catalogue/deleted-books';
import { Editor } from './catalogue/editor';
import { Names } from './catalogue/names';
import { Pins } from './catalogue/pins';
import { Versions } from './catalogue/versions';
import { BookFolder } from './jobs/book-folder';
import { JobEndings } from './jobs/job-endings';
import { Jobs } from './jobs/jobs';
import { JobsController } from './jobs/jobs.controller';
import { Supervisor } from './jobs/supervisor';
import { Upkeep } from './jobs/upkeep';
import { librarySettings } from './library-settings';
import { Challenges } from './lookup/challenges';
import { DictionaryManager } from './lookup/dictionary-manager';
import { HotWords } from './lookup/hot-words';
import { lookupSettings } from './lookup/lookup-settings';
import { LookupController } from './lookup/lookup.controller';
import { Lookups } from './lookup/lookups';
import { Scanner } from './lookup/scanner';
import { WordFinder } from './lookup/word-finder';
import { WordLayers } from './lookup/word-layers';
import { Sweeper } from './sweeping/sweeper';

const catalogue = [BookViews, Catalogue, DeletedBooks, Editor, Names, Pins, Versions];
const jobs = [BookFolder, JobEndings, Jobs, Supervisor, Upkeep];
const lookup = [Challenges, DictionaryManager, HotWords, Lookups, Scanner, WordFinder, WordLayers];

@Module({
  controllers: [CatalogueController, JobsController, LookupController],
  providers: [librarySettings, lookupSettings, ...catalogue, ...jobs, ...lookup, Sweeper],
})
export class DictionaryServiceModule {}
