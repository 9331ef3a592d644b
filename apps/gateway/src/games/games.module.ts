import { Module } from '@nestjs/common';
import { GameFeeds } from './game-feeds';
import { GamesController } from './games.controller';
import { ScrabbleController } from './scrabble.controller';

@Module({ controllers: [GamesController, ScrabbleController], providers: [GameFeeds] })
export class GamesModule {}
