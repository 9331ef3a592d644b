import { Module } from '@nestjs/common';
import { Advisers } from './advisers';
import { WordGraphs } from './word-graphs';

@Module({ providers: [Advisers, WordGraphs], exports: [Advisers] })
export class ScrabbleBotsModule {}
