import { Module } from '@nestjs/common';
import { BookWatch } from './book-watch';
import { BookWordsController } from './book-words.controller';
import { BooksController } from './books.controller';
import { readUploadSettings, UploadSettings } from './upload-settings';
import { Uploads } from './uploads';

@Module({
  controllers: [BooksController, BookWordsController],
  providers: [{ provide: UploadSettings, useFactory: readUploadSettings }, Uploads, BookWatch],
})
export class BooksModule {}
