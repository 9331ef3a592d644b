import { Module } from '@nestjs/common';
import { DictionaryModule } from '../dictionary/dictionary.module';
import { LineAnswers } from './line-answers';
import { LineServer } from './line-server';
import { lineSettings } from './line-settings';

@Module({ imports: [DictionaryModule], providers: [lineSettings, LineAnswers, LineServer] })
export class LineModule {}
