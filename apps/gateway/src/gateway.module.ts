import { Module } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { BooksModule } from './books/books.module';
import { CipherModule } from './cipher/cipher.module';
import { DictionaryModule } from './dictionary/dictionary.module';
import { DocsModule } from './docs/docs.module';
import { GamesModule } from './games/games.module';
import { HttpModule } from './http/http.module';
import { LineModule } from './line/line.module';
import { QuizzesModule } from './quizzes/quizzes.controller';
import { ResearchModule } from './research/research.module';
import { SystemModule } from './system/system.module';
import { WebModule } from './web/web.module';
import { WordsModule } from './words/words.module';

@Module({
  imports: [
    HttpModule,
    AccessModule,
    SystemModule,
    DocsModule,
    BooksModule,
    ResearchModule,
    DictionaryModule,
    WordsModule,
    LineModule,
    GamesModule,
    QuizzesModule,
    CipherModule,
    WebModule,
  ],
})
export class GatewayModule {}
