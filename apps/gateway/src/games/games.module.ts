import { Module } from '@nestjs/common';
import { GameFeeds } from './game-feeds';
import { GamesController } from './games.controller';

@Module({ controllers: [GamesController], providers: [GameFeeds] })
export class GamesModule {}
