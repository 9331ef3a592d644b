import { Module } from '@nestjs/common';
import { BotTurns } from './bot-turns';
import { Expiry } from './expiry';
import { GameBooks } from './game-books';
import { GameKinds } from './game-kinds';
import { GameSettings, readGameSettings } from './game-settings';
import { GameStore } from './game-store';
import { Games } from './games';
import { GamesController } from './games.controller';
import { Moves } from './moves';
import { Puzzles } from './puzzles';
import { Seating } from './seating';

const shared = [GameKinds, GameBooks, Games];

@Module({
  controllers: [GamesController],
  providers: [
    ...shared,
    GameStore,
    Seating,
    Moves,
    BotTurns,
    Expiry,
    Puzzles,
    { provide: GameSettings, useFactory: readGameSettings },
  ],
  exports: shared,
})
export class GamesModule {}
