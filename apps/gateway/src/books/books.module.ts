import { Module } from '@nestjs/common';
import { BookWatch } from './book-watch';
import { BooksController } from './books.controller';
import { CatalogueController } from './catalogue.controller';
import { ReadingController } from './reading.controller';
import { Uploads, uploadSettings } from './uploads';

@Module({
  controllers: [BooksController, CatalogueController, ReadingController],
  providers: [uploadSettings, Uploads, BookWatch],
})
export class BooksModule {}
