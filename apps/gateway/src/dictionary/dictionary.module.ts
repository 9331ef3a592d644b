import { Module } from '@nestjs/common';
import { DictionaryController } from './dictionary.controller';
import { WordLookup } from './word-lookup';

@Module({ controllers: [DictionaryController], providers: [WordLookup], exports: [WordLookup] })
export class DictionaryModule {}
