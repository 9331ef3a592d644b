import { Module } from '@nestjs/common';
import { ScrabbleBotsController } from './scrabble-bots.controller';

@Module({ controllers: [ScrabbleBotsController] })
export class ScrabbleBotsModule {}
