import { Module } from '@nestjs/common';
import { GamesModule } from './games/games.module';
import { ScrabbleBotsModule } from './scrabble-bots/scrabble-bots.module';
import { ScrabbleModule } from './scrabble/scrabble.module';

@Module({ imports: [GamesModule, ScrabbleModule, ScrabbleBotsModule] })
export class GameServiceModule {}
