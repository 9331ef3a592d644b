import { Module } from '@nestjs/common';
import { provideSettings } from '@wordmill/platform';
import { BotTurns } from './games/bot-turns';
import { Expiry, GameSettings, gameSettingsShape } from './games/expiry';
import { GameBooks } from './games/game-books';
import { GameKinds } from './games/game-kinds';
import { GameStore } from './games/game-store';
import { GameWords } from './games/game-words';
import { Games } from './games/games';
import { GamesController } from './games/games.controller';
import { Moves } from './games/moves';
import { PlayTime } from './games/play-time';
import { PuzzleThreads } from './games/puzzle-threads';
import { Seating } from './games/seating';
import { ListsController } from './lists/lists.controller';
import { QuizStore } from './quizzes/quiz-store';
import { Quizzes } from './quizzes/quizzes';
import { QuizzesController } from './quizzes/quizzes.controller';
import { Advisers } from './scrabble/advisers';
import { ScrabbleController } from './scrabble/scrabble.controller';
import { Study } from './scrabble/study';

const table = [GameKinds, GameStore, Games, Seating, Moves, BotTurns, PlayTime, Expiry];
const words = [GameBooks, GameWords, PuzzleThreads, Advisers, Study];

@Module({
  controllers: [GamesController, ScrabbleController, ListsController, QuizzesController],
  providers: [...table, ...words, Quizzes, QuizStore, provideSettings(GameSettings, gameSettingsShape)],
})
export class GameServiceModule {}
