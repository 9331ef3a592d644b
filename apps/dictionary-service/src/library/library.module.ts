import { Module } from '@nestjs/common';
import { Arrivals } from './arrivals';
import { BookFolder } from './book-folder';
import { BookViews } from './book-views';
import { Catalogue } from './catalogue';
import { JobEndings } from './job-endings';
import { Library } from './library';
import { LibrarySettings, readLibrarySettings } from './library-settings';
import { LibraryController } from './library.controller';
import { Pins } from './pins';
import { Supervisor } from './supervisor';
import { SweepSchedule } from './sweep-schedule';
import { Upkeep } from './upkeep';
import { VersionsController } from './versions.controller';

@Module({
  controllers: [LibraryController, VersionsController],
  providers: [
    { provide: LibrarySettings, useFactory: readLibrarySettings },
    Arrivals,
    BookFolder,
    BookViews,
    Catalogue,
    JobEndings,
    Library,
    Pins,
    Supervisor,
    SweepSchedule,
    Upkeep,
  ],
  exports: [Catalogue],
})
export class LibraryModule {}
