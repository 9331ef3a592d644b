import { Module } from '@nestjs/common';
import { DictionaryModule } from '../dictionary/dictionary.module';
import { LineAnswers } from './line-answers';
import { LineServer } from './line-server';

@Module({ imports: [DictionaryModule], providers: [LineAnswers, LineServer] })
export class LineModule {}
