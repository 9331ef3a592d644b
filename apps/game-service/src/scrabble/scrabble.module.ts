import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { ScrabbleBotsModule } from '../scrabble-bots/scrabble-bots.module';
import { ScrabbleController } from './scrabble.controller';
import { ScrabbleGames } from './scrabble-games';
import { WordSamples } from './word-samples';

@Module({
  imports: [GamesModule, ScrabbleBotsModule],
  controllers: [ScrabbleController],
  providers: [ScrabbleGames, WordSamples],
})
export class ScrabbleModule {}
