import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { WordSamples } from '../scrabble/word-samples';
import { Advisers } from './advisers';
import { ScrabbleBotsController } from './scrabble-bots.controller';
import { Study } from './study';
import { WordGraphs } from './word-graphs';

@Module({
  imports: [GamesModule],
  controllers: [ScrabbleBotsController],
  providers: [Advisers, Study, WordGraphs, WordSamples],
  exports: [Advisers],
})
export class ScrabbleBotsModule {}
