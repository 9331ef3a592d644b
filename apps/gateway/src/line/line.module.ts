import { Module } from '@nestjs/common';
import { DictionaryModule } from '../dictionary/dictionary.module';
import { LineAnswers } from './line-answers';
import { LineServer, lineSettings } from './line-server';

@Module({ imports: [DictionaryModule], providers: [lineSettings, LineAnswers, LineServer] })
export class LineModule {}
