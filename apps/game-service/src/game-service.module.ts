import { Module } from '@nestjs/common';
import { provideSettings } from '@wordmill/platform';
import { BotTurns } from './games/bot-turns';
import { Expiry, GameSettings, gameSettingsShape } from './games/expiry';
import { GameBooks } from './games/game-books';
import { GameKinds, GameStore } from './games/game-store';
import { Games } from './games/games';
import { GamesController } from './games/games.controller';
import { Moves } from './games/moves';
import { Puzzles } from './games/puzzles';
import { Seating } from './games/seating';
import { Advisers } from './scrabble/advisers';
import { ScrabbleGames } from './scrabble/scrabble-games';
import { ScrabbleController } from './scrabble/scrabble.controller';
import { Study } from './scrabble/study';
import { WordGraphs } from './scrabble/word-graphs';
import { WordSamples } from './scrabble/word-samples';

const table = [GameKinds, GameBooks, GameStore, Games, Seating, Moves, BotTurns, Expiry];
const scrabble = [ScrabbleGames, WordSamples, WordGraphs, Advisers, Study];

@Module({
  controllers: [GamesController, ScrabbleController],
  providers: [...table, Puzzles, ...scrabble, provideSettings(GameSettings, gameSettingsShape)],
})
export class GameServiceModule {}
